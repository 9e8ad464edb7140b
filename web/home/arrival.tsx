import { useEffect, useState } from "preact/hooks";
import { spacedCode } from "../../shared/code.ts";
import type { TableSummary } from "../../shared/protocol.ts";
import { type Answer, lookUp } from "../app/api.ts";
import { load, save } from "../app/saved.ts";
import type { Entry } from "../session/online.ts";
import { panel } from "../session/session.ts";
import { madeUpName, t } from "../texts/index.ts";
import { NameForm } from "../ui/name-form.tsx";
import { Front } from "../ui/page-frame.tsx";
import { DeadEnd } from "./dead-end.tsx";

/** Usable at once: the look-up only adds who is there, or that the table is not. */
export function Arrival({ code, enter }: { code: string; enter: (entry: Entry) => void }) {
  const words = t();
  const [initial] = useState(() => load("name") ?? madeUpName());
  const [answer, setAnswer] = useState<Answer<TableSummary>>();
  useEffect(() => void lookUp(code).then(setAnswer), [code]);
  if (answer?.ok === false && answer.trouble === "unknown") return <DeadEnd trouble="unknown" />;

  function onName(name: string, button: string) {
    save("name", name);
    if (button === "claim") panel.value = "claim";
    enter({ code, name, watch: button !== "", isFirstVisit: button === "" });
  }

  const table = answer?.ok ? answer.value : undefined;
  return (
    <Front title={words.table(spacedCode(code))}>
      <p class="summary">{table && (table.playing ? words.underWay : words.taken(table.seated, table.seats))}</p>
      <NameForm initial={initial} onName={onName}>
        <button type="submit" class="button gold" data-main-action>
          {words.sitDown}
        </button>
        <button type="submit" class="button" value="watch">
          {words.justWatch}
        </button>
        <button type="submit" class="link" value="claim">
          {words.seatBack}
        </button>
      </NameForm>
    </Front>
  );
}
