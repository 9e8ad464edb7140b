import { FACES } from "../../../shared/wire/limits.ts";
import { t } from "../../texts/index.ts";
import { Face } from "../pieces/face.tsx";
import { Button } from "./button.tsx";
import { Icon } from "./icon-button.tsx";

/** `face`, or else the next one that is not `taken`. */
export function freeFrom(face: number, taken: readonly number[]): number {
  return taken.includes(face % FACES) ? freeFrom(face + 1, taken) : face % FACES;
}

interface FaceButtonProps {
  face: number;
  /** The faces of the others at the table, which a tap passes over. */
  taken: readonly number[];
  /** In place of "Change your face". */
  label?: string;
  onChange: (face: number) => void;
}

/** A face that changes with every tap. */
export const FaceButton = ({ face, taken, label = t().common.changeFace, onChange }: FaceButtonProps) => (
  <Button
    look="none"
    class="face-button"
    repeats
    aria-label={label}
    title={label}
    onClick={() => onChange(freeFrom(face + 1, taken))}
  >
    <Face face={face} />
    <Icon name="change" />
  </Button>
);
