import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { PRESETS } from "../../../shared/rules/index.ts";
import { useDevice } from "../../browser/device.ts";
import { TableTop } from "../../table/seats/seating.tsx";
import { t } from "../../texts/index.ts";
import type { HintName } from "../due-hints.ts";
import { HandOrder } from "./hand-order.tsx";

/** The final is only mentioned, so its hint is still to come. */
const TAUGHT: HintName[] = ["setAside", "limit", "covered", "coasters", "knock"];

interface EndingProps {
  loser: string;
  top: ComponentChildren;
  /** The ways on. */
  children: ComponentChildren;
}

export function Ending({ loser, top, children }: EndingProps) {
  const words = t().lesson.ending;
  const { hintsSeen } = useDevice().preferences;
  useEffect(() => {
    hintsSeen.value = [...new Set([...hintsSeen.value, ...TAUGHT])];
  }, []);
  return (
    <main class="result">
      {top}
      <div class="outcome">
        <TableTop />
        <h2 class="verdict">{t().game.youAreSafe}</h2>
        <h3>{words.loses(loser)}</h3>
        <div class="slate recap">
          <h3>{words.recap}</h3>
          <ul>
            {words.points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </div>
        <HandOrder rules={PRESETS.arena} />
        <p class="honest">{words.chosenDice}</p>
      </div>
      <div class="tray">{children}</div>
    </main>
  );
}
