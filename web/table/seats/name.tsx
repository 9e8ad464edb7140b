import type { Named } from "../../../shared/protocol.ts";
import { tellingParts } from "./names.ts";

/** A part of up to this length would gain nothing from an ellipsis. */
const SHORT_PART = 3;

/** A name on one line. Where that is too narrow, an ellipsis takes what does not tell it from those `among`. */
export const Name = ({ name, among }: { name: string; among: Named[] }) => (
  <bdi class="name one-name" title={name}>
    {tellingParts(name, among).map((part, at) => (
      <span key={at} class={part.length > SHORT_PART ? "shrinks" : undefined}>
        {part}
      </span>
    ))}
  </bdi>
);
