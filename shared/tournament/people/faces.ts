import { usualFace } from "../../table/people/faces.ts";
import type { EntrantView } from "../protocol.ts";

/** The one that they chose, or else the one that a table would give them. */
export const faceOf = ({ face, id, name }: Pick<EntrantView, "face" | "id" | "name">): number =>
  face ?? usualFace({ id, name, bot: null });
