// What flies across the table: the coasters of a count, and heckles.
import type { Count } from "../../../shared/rules/index.ts";
import { useSession } from "../../session/context.ts";
import { REACTION_SIGNS } from "../../table/frame/talk.tsx";
import { Stack } from "../../ui/pieces/pieces.tsx";
import { flying, type Place } from "./plan.ts";

const MOST_IN_FLIGHT = 8;

type Places = Record<string, Place | undefined>;

/** The coasters go to the loser one after the other. */
export function FlyingCoasters({ count, places, pile }: { count: Count; places: Places; pile: Place["stack"] }) {
  const from = count.source === "winner" ? places[count.winner]?.stack : pile;
  const to = places[count.loser ?? ""]?.stack;
  const coasters = Math.min(count.coasters, MOST_IN_FLIGHT);
  if (!from || !to) return null;
  return (
    <div class="flight" style={flying(from, to)}>
      {Array.from({ length: coasters }, (_, nth) => (
        <span key={nth} style={{ "--nth": nth, "--of": coasters }}>
          <Stack count={1} />
        </span>
      ))}
    </div>
  );
}

/** A heckle pops up beside its sender's face. One that is aimed flies from there to its target. */
export function FlyingHeckles({ places }: { places: Places }) {
  const { talk } = useSession();
  return (
    <div class="heckles-heard" aria-hidden="true">
      {talk.bubbles.value.map((line) => {
        const from = places[line.player]?.face;
        if (!from || !("reaction" in line)) return null;
        const to = places[line.to ?? ""]?.face;
        const spot = to ?? from;
        return (
          <span
            key={line.number}
            class={to ? "heckle aimed" : "heckle"}
            style={{ ...flying(from, spot), "--side": spot[0] > 50 ? 1 : -1 }}
            data-from={line.player}
            data-to={to && line.to}
          >
            {REACTION_SIGNS[line.reaction]}
          </span>
        );
      })}
    </div>
  );
}
