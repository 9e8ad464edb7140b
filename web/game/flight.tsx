import { useMemo } from "preact/hooks";
import type { Count } from "../../shared/rules/index.ts";
import { Stack } from "../ui/pieces.tsx";

const MOST_IN_FLIGHT = 6;

const stackOf = (id: string | null) => `[data-player="${id}"] .stack`;

function placeOf(selector: string): string | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && `translate(${box.x}px, ${box.y}px) scale(${box.width / 60})`;
}

function wayOf({ before, source, winner, loser }: Count) {
  const giver = source === "all" ? before.players.find(({ id, coasters }) => coasters > 0 && id !== loser)?.id : winner;
  return {
    "--from": placeOf(before.pile > 0 ? ".pile .stack" : stackOf(giver ?? winner)),
    "--to": placeOf(stackOf(loser)),
  };
}

/** The coasters of a count, sliding to the loser. This only measures the way; the motion is in the styles. */
export function Flight({ count }: { count: Count }) {
  // Measured before they are in the page: Chrome would start them off without a way, and keep to that.
  const way = useMemo(() => wayOf(count), [count]);
  return (
    <div class="flight" style={way}>
      {Array.from({ length: Math.min(count.coasters, MOST_IN_FLIGHT) }, (_, nth) => (
        <span key={nth} style={{ "--nth": nth }}>
          <Stack count={1} />
        </span>
      ))}
    </div>
  );
}
