import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { PRESETS } from "../../../shared/rules/index.ts";
import { useDevice } from "../../browser/device.ts";
import { t } from "../../texts/index.ts";
import { Face } from "../../ui/pieces/face.tsx";
import type { HintName } from "../due-hints.ts";
import { HandOrder } from "./hand-order.tsx";

/** The final is only mentioned, so its hint is still to come. */
const TAUGHT: HintName[] = ["setAside", "limit", "covered", "coasters", "knock"];

interface EndingProps {
  loser: { name: string; face: number };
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
    <main class="result between-games">
      {top}
      <div class="ending">
        <header>
          <Face face={loser.face} mood="beaten" />
          <h2>{words.loses(loser.name)}</h2>
        </header>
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
