import { useEffect, useState } from "preact/hooks";
import { spacedCode } from "../../shared/code.ts";
import type { TableSummary } from "../../shared/protocol.ts";
import { type Answer, lookUp } from "../app/api.ts";
import { load, save } from "../app/saved.ts";
import { madeUpName, t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { NameForm } from "../ui/name-form.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { DeadEnd } from "./dead-end.tsx";

/** What someone who is new to a table has come for. */
export type Wish = "sit" | "watch" | "claim";

/** Usable at once: the look-up only adds who is there, or that the table cannot be reached. */
export function Arrival({ code, enter }: { code: string; enter: (name: string, wish: Wish) => void }) {
  const words = t().home;
  const [initial] = useState(() => load("name") ?? madeUpName());
  const [answer, setAnswer] = useState<Answer<TableSummary>>();
  const look = () => void lookUp(code).then(setAnswer);
  useEffect(look, [code]);
  if (answer?.ok === false && (answer.trouble === "unknown" || answer.trouble === "offline")) {
    return <DeadEnd trouble={answer.trouble} retry={look} />;
  }

  function onName(name: string, button: string) {
    save("name", name);
    enter(name, (button || "sit") as Wish);
  }

  const table = answer?.ok ? answer.value : undefined;
  return (
    <PageFrame title={t().common.table(spacedCode(code))}>
      <p class="summary">{table && (table.playing ? words.underWay : words.taken(table.seated, table.seats))}</p>
      <NameForm initial={initial} onName={onName}>
        <Button look="main">{t().common.sitDown}</Button>
        <Button value="watch">{words.justWatch}</Button>
        <Button look="link" value="claim">
          {t().common.seatBack}
        </Button>
      </NameForm>
    </PageFrame>
  );
}
