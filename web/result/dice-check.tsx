// Says what the dice check found, under a result and in a replay.
import "./dice-check.css";
import { useEffect, useState } from "preact/hooks";
import { type Check, checkAgainst, type GameRecord, type Replay } from "../../shared/fair/index.ts";
import { useSession } from "../session/context.ts";
import { witnesses, witnessOf } from "../session/online/witnesses.ts";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import type { useRecord } from "./records.ts";

/** A check that passed is a tick. The replay says what was checked, and anything amiss is said in both places. */
function verdictText(checked: Check, isBrief: boolean): string {
  const words = t().replay;
  if (checked.result === "consistent") return isBrief ? words.consistent : sentences(words.consistent, words.noNotes);
  if (checked.result === "failed") return words.failed(checked.step + 1, words.problems[checked.problem]);
  const { rolls, lost, elsewhere = 0 } = checked;
  return sentences(
    words.fair,
    !isBrief && words.checked(rolls),
    lost > 0 && words.lostRolls(lost),
    elsewhere > 0 && words.rolledElsewhere(elsewhere),
  );
}

export const Verdict = ({ checked, isBrief = false }: { checked: Check; isBrief?: boolean }) => (
  <p class={`dice-check ${checked.result}`} title={verdictText(checked, false)}>
    {verdictText(checked, isBrief)}
  </p>
);

interface WitnessedProps {
  record: GameRecord;
  replayed: Replay;
  /** Names the game that this page has just seen. Any other is found by its hash, which a forger could change. */
  seen?: { code: string; serial: number };
  isBrief?: boolean;
}

/** Checks a record against this browser's notes, and again whenever another tab adds to them. */
export function Witnessed({ record, replayed, seen, isBrief }: WitnessedProps) {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  const witness = seen ? witnessOf(seen.code, seen.serial) : witnesses().find(({ hash }) => hash === record.hash);
  return <Verdict checked={checkAgainst(record, replayed, witness)} isBrief={isBrief} />;
}

/** The check of the game that has just ended. */
export function DiceCheck({
  record,
  replayed,
  retry,
  seen,
}: ReturnType<typeof useRecord> & Pick<WitnessedProps, "seen">) {
  const words = t().replay;
  // A refusal can arrive after the last view, and it changes the notes. The verdict is then drawn afresh.
  const refusals = useSession().refusals.value;

  function content() {
    if (typeof record === "object" && replayed) {
      if (replayed.result === "failed") return <Verdict checked={replayed} />;
      return <Witnessed key={refusals} record={record} replayed={replayed} seen={seen} isBrief />;
    }
    if (record === "unreadable") return <p class="dice-check failed">{words.missing.unreadable}</p>;
    if (record === "newer") return <p class="dice-check">{words.missing.newer}</p>;
    return (
      <p class="dice-check">
        {record ? words.unchecked : words.checking}{" "}
        {record && (
          <Button look="link" onClick={retry}>
            {t().common.retry}
          </Button>
        )}
      </p>
    );
  }
  return <div role="status">{content()}</div>;
}
