import { useState } from "preact/hooks";
import { tableNow } from "../session/clock.ts";

interface RingProps {
  /** Null while no timer runs: the ring is then whole. */
  deadline: number | null;
  seconds: number;
}

/** Runs down by itself, in CSS. Give it a new key for a new deadline. */
export function Ring({ deadline, seconds }: RingProps) {
  const [left] = useState(() => deadline && (deadline - tableNow()) / 1000);
  const style = left === null ? {} : { animationDuration: `${seconds}s`, animationDelay: `${left - seconds}s` };
  return (
    <svg class="ring" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="18.5" pathLength="1" class={left === null ? "" : "running"} style={style} />
    </svg>
  );
}
