import type { ComponentChildren } from "preact";
import type { Face } from "../../../shared/rules/index.ts";
import { Die } from "../../ui/pieces/dice.tsx";
import { Cup } from "../../ui/pieces/pieces.tsx";
import type { Holding } from "./looks.ts";

interface DiceRowProps extends Pick<Holding, "dice" | "aside" | "fresh" | "cup" | "motion" | "spoken"> {
  /** Draws a die in another way than flat. `look` is the class that makes it move. */
  die?: (face: Face, at: number, look: string) => ComponentChildren;
}

/** How far from the middle the cup stands, in dice: over those that it hides, or has just let go. */
function cupPlace({ dice, fresh }: DiceRowProps): number {
  const hidden = dice.flatMap((face, at) => (face ? [] : at));
  const under = hidden.length > 0 ? hidden : fresh;
  // Two dice on either side of a kept one cannot both be under the cup, so it stands on the last.
  if (under.join() === "0,2") return 1;
  return under.length > 0 ? under.reduce((sum, at) => sum + at, 0) / under.length - 1 : 0;
}

/** Up to three dice and their cup, at any size. A new `motion` starts the styles' animations. */
export function DiceRow(props: DiceRowProps) {
  const { dice, aside, fresh, cup, motion, spoken } = props;
  const { die = (face, _, look) => <Die key={motion} face={face} class={`flat ${look}`} /> } = props;
  const entrance = cup === "thrown" ? "thrown" : "lifted";
  return (
    <span class="dice-row" {...(spoken && { role: "img", "aria-label": spoken })}>
      {dice.map((face, at) => (
        <span key={at} class={face && aside.includes(at) ? "slot aside" : "slot"}>
          {face && die(face, at, fresh.includes(at) ? entrance : "")}
        </span>
      ))}
      {cup !== "none" && (
        <span class="cup-place" style={{ "--place": cupPlace(props) }}>
          <Cup key={motion} class={motion ? `${cup} moves` : cup} />
        </span>
      )}
    </span>
  );
}
