// The round table, with people placed round it. The lobby and the game both draw on it.
import type { ComponentChildren } from "preact";

/** The index of the seat at the bottom. With "vacant" that place is kept free, and everyone sits along the other sides. */
export type Nearest = number | "vacant";

/** Splits seats, which are in playing order, among the sides of the table, clockwise. Both sides are listed downwards. */
export function placesOf<Seat>(seats: Seat[], nearest: Nearest) {
  const start = nearest === "vacant" ? 0 : Math.max(0, nearest);
  const others = [...seats.slice(start), ...seats.slice(0, start)];
  const bottom = others.splice(0, nearest === "vacant" ? 0 : 1);
  const eachSide = Math.floor(others.length / 2);
  const rightFrom = others.length - eachSide;
  return {
    bottom,
    left: others.slice(0, eachSide).reverse(),
    far: others.slice(eachSide, rightFrom),
    right: others.slice(rightFrom),
  };
}

export const TableTop = () => <div class="table-top" />;

interface SeatingProps {
  seats: ComponentChildren[];
  /** The index of the reader's seat, or -1 if they have none. */
  own: number;
  /** Stands in the place of a reader without a seat. Otherwise the first seat does. */
  vacancy?: ComponentChildren;
  /** Lies between the seats. */
  middle?: ComponentChildren;
  /** Lies in front of the seat at the bottom. */
  children?: ComponentChildren;
}

export function Seating({ seats, own, vacancy, middle, children }: SeatingProps) {
  const isVacant = own < 0 && Boolean(vacancy);
  const { bottom, left, far, right } = placesOf(seats, isVacant ? "vacant" : own);
  return (
    <div class={`seating seats-${seats.length} rows-${left.length}`}>
      <TableTop />
      <div class="side bottom">{isVacant ? vacancy : bottom}</div>
      {/* The document has them in playing order, so the left side runs upwards. */}
      <div class="side left">{left.toReversed()}</div>
      <div class="side far">{far}</div>
      <div class="side right">{right}</div>
      <div class="middle">{middle}</div>
      <div class="near">{children}</div>
    </div>
  );
}
