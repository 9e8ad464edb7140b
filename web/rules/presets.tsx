// Presets to choose from. Choosing another never drops house rules without asking.
import { useState } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import { differences, nearestPreset, PRESETS, type Preset } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { QuestionDialog } from "../ui/controls/confirm.tsx";
import { type Changes, useChanges, withSeatsFor } from "./changes.ts";

/** For four players: the median of 300 simulated games, at three seconds a move and three a count. */
const TYPICAL_MINUTES: Record<Preset, number> = { arena: 4, pub: 15, blind: 8, classic: 6, tournament: 6 };

interface PresetsProps {
  table: TableView;
  presets: readonly Preset[];
  /** Given where other controls change the rules too. */
  changes?: Changes;
}

export function Presets({ table, presets, changes: shared }: PresetsProps) {
  const own = useChanges();
  const changes = shared ?? own;
  const words = t().rules;
  const resting = !useSession().isLive.value;
  const [asked, setAsked] = useState<Preset | null>(null);
  const expected = changes.expected.value;
  const chosen = nearestPreset(expected);
  // Also those that have no effect under this preset, since they may have one under the next.
  const houseRules = Object.fromEntries(
    differences(PRESETS[chosen], expected).map((option) => [option, expected[option]]),
  );

  function switchTo(preset: Preset, kept = {}) {
    setAsked(null);
    changes.send({ rules: withSeatsFor({ ...PRESETS[preset], ...kept }, table.seats.length) });
  }

  function choose(preset: Preset) {
    if (preset === chosen) return;
    if (Object.keys(houseRules).length > 0) setAsked(preset);
    else switchTo(preset);
  }

  return (
    <div class="presets">
      {presets.map((preset) => (
        <Button
          key={preset}
          look="none"
          pressed={preset === nearestPreset(table.rules)}
          resting={resting}
          onClick={() => choose(preset)}
        >
          <b>{words.presets[preset]}</b>
          <small>{words.minutes(TYPICAL_MINUTES[preset])}</small>
          <span>{words.presetLines[preset]}</span>
        </Button>
      ))}
      {asked && (
        <QuestionDialog question={words.switchTo(words.presets[asked])} onClose={() => setAsked(null)}>
          <Button look="danger" resting={resting} onClick={() => switchTo(asked)}>
            {words.dropThem}
          </Button>
          <Button look="main" resting={resting} onClick={() => switchTo(asked, houseRules)}>
            {words.keepThem}
          </Button>
        </QuestionDialog>
      )}
    </div>
  );
}
