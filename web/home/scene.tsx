import type { Face as Pips } from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";
import { StillLife } from "../ui/page/page-frame.tsx";
import { Dice } from "../ui/pieces/dice.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { Stack } from "../ui/pieces/pieces.tsx";
import { AfterFirstFrame } from "./after-first-frame.tsx";

/** Clockwise from the left. The last is the worst, and loses to the Shock 6 in the middle. */
const HANDS: Pips[][] = [
  [5, 4, 3],
  [4, 4, 4],
  [2, 2, 1],
];

const FACES = [7, 2, 0];

/** A round of the game, as a picture. A phone has room only for the cup and the dice. */
export function Scene() {
  const { animals, sceneCaption } = t().home;
  return (
    <div class="scene" aria-hidden="true">
      <StillLife />
      <AfterFirstFrame>
        {HANDS.map((hand, seat) => (
          <div key={seat} class="scene-seat">
            <Face face={FACES[seat] ?? 0} mood={seat === HANDS.length - 1 ? "beaten" : "sure"} isLazy />
            <b>{animals[seat]}</b>
            <Dice faces={hand} />
          </div>
        ))}
        <Stack count={7} />
        <p class="card">{sceneCaption(animals[HANDS.length - 1] ?? "")}</p>
      </AfterFirstFrame>
    </div>
  );
}
