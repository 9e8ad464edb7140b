import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Count } from "../../shared/rules/index.ts";
import { openHands, type Picture } from "../session/picture.ts";
import { t } from "../texts/index.ts";
import { Stack } from "../ui/pieces.tsx";
import { Ranks } from "./ranks.tsx";
import { Seat, type SeatExtras } from "./seat.tsx";
import { type Cast, countHeadline, countStory } from "./words.ts";

interface BoardProps {
  cast: Cast;
  picture: Picture;
  extras?: (id: string) => SeatExtras;
  /** Lies beside the pile. */
  children?: ComponentChildren;
}

/** When the order of turns changes, the seats glide from where they were. */
function useGliding(order: string) {
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, [number, number]>());
  useLayoutEffect(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const seat of list.current?.querySelectorAll("li") ?? []) {
      const { offsetLeft, offsetTop } = seat;
      const [left, top] = places.current.get(seat) ?? [offsetLeft, offsetTop];
      places.current.set(seat, [offsetLeft, offsetTop]);
      const from = `${left - offsetLeft}px ${top - offsetTop}px`;
      if (!still) seat.animate({ translate: [from, "0 0"] }, { duration: 320, easing: "ease-in-out" });
    }
  }, [order]);
  return list;
}

export function Board({ cast, picture, extras, children }: BoardProps) {
  const { order, players, pile } = picture;
  const inTurnOrder = [
    ...order.flatMap((id) => players.filter((player) => player.id === id)),
    ...players.filter(({ id }) => !order.includes(id)),
  ];
  const list = useGliding(order.join());
  return (
    <>
      <Ranks rules={cast.rules} hands={openHands(picture, picture.count ? null : picture.turn)} />
      <ol class={`seats ${players.length > 4 ? "many" : "few"}`} aria-label={t().seats} ref={list}>
        {inTurnOrder.map((player) => (
          <Seat key={player.id} cast={cast} picture={picture} player={player} {...extras?.(player.id)} />
        ))}
      </ol>
      <div class="middle">
        <p class="pile">
          <Stack count={pile} />
          <b>{pile}</b>
          <span>{pile === 0 && cast.rules.half === "takeOff" ? t().takeOff : t().inPile}</span>
        </p>
        <div class="beside">{children}</div>
      </div>
    </>
  );
}

export const CountCard = ({ cast, count, fresh }: { cast: Cast; count: Count; fresh: boolean }) => (
  <p class={`card ${fresh ? "fresh" : "past"}`}>
    <b>
      {!fresh && `${t().before}: `}
      {countHeadline(cast, count, count.before.final)}
    </b>{" "}
    {countStory(cast, count)}
  </p>
);
