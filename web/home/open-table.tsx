// The ways to start a game, on the home screen and at a dead end.
import { useState } from "preact/hooks";
import { createTable, type Trouble } from "../app/api.ts";
import { go } from "../app/router.ts";
import { load } from "../app/saved.ts";
import { noteVisit } from "../app/visits.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";

export function OpenTable({ isMain }: { isMain: boolean }) {
  const [state, setState] = useState<"underWay" | Trouble>();
  async function open() {
    setState("underWay");
    const answer = await createTable(load("settings") ?? {});
    if (!answer.ok) return setState(answer.trouble);
    const { code } = answer.value;
    // A table that has been visited is entered without a question, and someone who has a name needs none.
    if (load("name")) noteVisit({ code, names: [], at: Date.now(), sat: false, watch: false });
    go(`/t/${code}`);
  }
  return (
    <>
      <Button look={isMain ? "main" : "plain"} resting={state === "underWay"} onClick={open}>
        {t().home.openTable}
      </Button>
      {state && state !== "underWay" && (
        <p class="problem" role="alert">
          {t().common.trouble[state].join(". ")}
        </p>
      )}
    </>
  );
}

/** The two games that need no connection. */
export const LocalModes = () => (
  <div class="row wrap">
    <Button onClick={() => go("/bots?play")}>{t().home.playBots}</Button>
    <Button onClick={() => go("/phone?play")}>{t().home.onePhone}</Button>
  </div>
);
