// Dice as pictures only. Whoever places one says in words what it shows.
import type { Face } from "../../../shared/rules/index.ts";

/** Places on a three-by-three grid, row by row. */
const PIPS: Record<Face, string> = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

const OUTLINE = "M20 0h60a20 20 0 0 1 20 20v60a20 20 0 0 1-20 20H20A20 20 0 0 1 0 80V20A20 20 0 0 1 20 0z";

/** A face of 100 by 100, as a path whose pips are holes under the even-odd rule. */
export function facePath(face: Face): string {
  const radius = face === 1 ? 13 : 9.5;
  const arc = (across: number) => `a${radius} ${radius} 0 0 0 ${across} 0`;
  const pip = (place: number) =>
    `M${26 + (place % 3) * 24 - radius} ${26 + Math.floor(place / 3) * 24}${arc(2 * radius)}${arc(-2 * radius)}`;
  return OUTLINE + [...PIPS[face]].map(Number).map(pip).join("");
}

/**
 * One face. The pips are holes in an ivory shape, over a dark background: a browser's forced dark mode darkens light
 * backgrounds and lightens dark shapes, but leaves these two alone.
 */
export const Die = ({ face, class: extra = "" }: { face: Face; class?: string }) => (
  <span class={`die die-${face} ${extra}`}>
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d={facePath(face)} />
    </svg>
  </span>
);

/** A hand's dice as they are read out: downwards, but a Shock's two ones first. */
export function inReadingOrder(faces: readonly Face[]): Face[] {
  const upwards = faces.toSorted();
  return upwards[1] === 1 ? upwards : upwards.reverse();
}

/** Small dice in a row. */
export const Dice = ({ faces, label }: { faces: readonly Face[]; label?: string }) => (
  <span class="dice" role="img" aria-label={label ?? faces.join(", ")}>
    {faces.map((face, at) => (
      <Die key={at} face={face} />
    ))}
  </span>
);

/** For each face that lies on top, the two that meet it at the lower and the right edge. Opposite faces add up to seven. */
const NEIGHBOURS: Record<Face, [Face, Face]> = { 1: [2, 3], 2: [6, 3], 3: [5, 1], 4: [2, 1], 5: [1, 3], 6: [5, 3] };

interface CubeProps {
  face: Face;
  class?: string;
  /** The styles will turn it over. Otherwise only three of its sides can be seen, and the others are not drawn. */
  tumbles?: boolean;
}

/** A die in three dimensions, at rest with `face` on top. */
export function Cube({ face, class: extra = "", tumbles = false }: CubeProps) {
  const [front, right] = NEIGHBOURS[face];
  const sides = { top: face, front, right, ...(tumbles && { bottom: 7 - face, back: 7 - front, left: 7 - right }) };
  return (
    <span class={`cube ${extra}`} data-face={face}>
      <span class="cube-body">
        {Object.entries(sides).map(([side, pips]) => (
          <Die key={side} face={pips as Face} class={`on-${side}`} />
        ))}
      </span>
    </span>
  );
}
