// The bar within reach of the thumb: what is going on, the seconds left, and the buttons.

import type { ComponentChildren } from "preact";
import type { TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import type { Picture } from "../session/picture.ts";
import { useRoom } from "../table/context.ts";
import { TurnTimer } from "../table/countdown.tsx";
import { Name } from "../table/seats/name.tsx";
import { type Cast, countStory, headlineOf } from "../table/words.ts";
import { Avatar, colourOf } from "../ui/pieces.tsx";
import { Actions } from "./actions.tsx";
import { statusOf } from "./status.ts";

interface TrayProps {
  table: TableView;
  cast: Cast;
  picture: Picture;
  coach: ComponentChildren;
}

/** With a longer name at the table, the count's sentence may need more lines than the tray usually has. */
const LONG_NAME = 10;

export function Tray({ table, cast, picture, coach }: TrayProps) {
  const { turn, isShared, playsFor } = useSession();
  const { isTelevision } = useRoom();
  const count = picture.turn === null ? picture.verdict : null;
  const { headline, detail } = count
    ? { headline: headlineOf(cast, count), detail: countStory(cast, count) }
    : statusOf(cast, table, picture, playsFor);
  const seat = cast.players.findIndex(({ id }) => id === picture.turn);
  const hasCoach = table.coach && cast.players.some(({ id }) => playsFor(id));
  const name = cast.players[seat]?.name ?? "";
  const showsMover = isShared.value && playsFor(picture.turn);
  const looks = [
    "status",
    hasCoach && "with-coach",
    cast.players.some(({ name }) => name.length > LONG_NAME) && "long-names",
    isShared.value && "shared",
    count && "counted",
  ];
  return (
    <section class={turn.isShown.value ? "tray called" : "tray"} aria-labelledby="status">
      <div class={looks.filter(Boolean).join(" ")}>
        {showsMover && (
          <p class="mover" key={seat} style={{ "--colour": colourOf(seat) }}>
            <Name name={name} among={cast.players} />
          </p>
        )}
        {seat >= 0 && !showsMover && <Avatar name={name} seat={seat} />}
        <p id="status">
          <b key={headline} class={picture.moment === "roll" ? "after-landing" : ""}>
            {headline}
          </b>{" "}
          <span>{detail}</span>
        </p>
        <TurnTimer />
        {hasCoach && coach}
      </div>
      {!isTelevision && <Actions table={table} picture={picture} />}
    </section>
  );
}
