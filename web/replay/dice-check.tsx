import "./dice-check.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { type Check, check, GameRecord } from "../../shared/fair/index.ts";
import type { MatchView } from "../../shared/protocol.ts";
import { knowsRules } from "../../shared/rules/index.ts";
import { request } from "../app/api.ts";
import { witnesses } from "../session/witnesses.ts";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";

export type Fetched = GameRecord | "unknown" | "unchecked" | "unreadable";

export function useRecord(code: string, number: number | string): Fetched | undefined {
  const [fetched, setFetched] = useState<Fetched>();
  useEffect(() => {
    request<{ rules?: unknown }>(`/api/tables/${code}/games/${number}`).then((answer) => {
      if (!answer.ok)
        return setFetched(answer.trouble === "unknown" || answer.status === 400 ? "unknown" : "unchecked");
      const record = v.safeParse(GameRecord, answer.value);
      setFetched(record.success && knowsRules(answer.value.rules) ? record.output : "unreadable");
    });
  }, [code, number]);
  return fetched;
}

export function Verdict({ checked }: { checked: Check }) {
  const words = t().replay;
  let text = words.consistent;
  if (checked.result === "failed") text = words.failed(checked.step + 1, words.problems[checked.problem]);
  if (checked.result === "checked")
    text = sentences(words.checked(checked.rolls), checked.lost > 0 && words.lostRolls(checked.lost));
  return <p class={`dice-check ${checked.result}`}>{text}</p>;
}

export function DiceCheck({ code, number, match }: { code: string; number: number; match: MatchView }) {
  const words = t().replay;
  const record = useRecord(code, number);
  const checked = useMemo(() => {
    const witness = witnesses().find((each) => each.code === code && each.serial === match.serial);
    return typeof record === "object" ? check(record, witness) : undefined;
  }, [record]);
  return (
    <div role="status">
      {checked ? (
        <Verdict checked={checked} />
      ) : (
        <p class="dice-check">
          {record === undefined ? words.checking : record === "unreadable" ? words.unreadable : words.unchecked}
        </p>
      )}
    </div>
  );
}
