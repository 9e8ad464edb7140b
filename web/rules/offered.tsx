// A rule set that a link hands to a table in the page.
import { useLayoutEffect, useState } from "preact/hooks";
import { takeParameter } from "../browser/router.ts";
import type { Session } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { configureWith } from "./changes.ts";
import { unpackRuleSet } from "./link.ts";

/** Puts the address's rule set on the table. While a game is under way there, it gives the `question` to show instead. */
export function useOfferedRules({ latest, send, showToast, can }: Session) {
  const words = t().rules.sets;
  const [packed, setPacked] = useState(() => takeParameter("rules"));
  const [wasOffered] = useState(packed !== null);
  const table = latest.value;
  const read = packed === null ? undefined : unpackRuleSet(packed);
  const mustAsk = read?.ok && table?.game?.loser === null;

  useLayoutEffect(() => {
    if (!read || !table || mustAsk) return;
    if (read.ok) send(configureWith(read.value, table, can));
    else showToast(words.mangled.join(". "));
    setPacked(null);
  }, [mustAsk, table === null]);

  const question = mustAsk && (
    <PageFrame title={words.underWay}>
      <p>{words.endForRules}</p>
      <Button look="danger" onClick={() => send({ t: "endGame" })}>
        {words.endAndUse}
      </Button>
      <Button onClick={() => setPacked(null)}>{words.playOn}</Button>
    </PageFrame>
  );
  return { question, wasOffered, isSettled: packed === null };
}
