// Opening a table, from the home screen or from a dead end.
import { signal } from "@preact/signals";
import { createTable, type Trouble } from "../app/api.ts";
import { go } from "../app/router.ts";
import { load } from "../app/saved.ts";
import type { Entry } from "../session/online.ts";
import { madeUpName, t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";

export const opening = signal<"underWay" | Trouble | null>(null);

/** How to enter the table that was just opened, if there is nothing to ask first. */
export let prepared: Entry | undefined;

const BOT = { t: "addBot", level: "strong" } as const;

export async function openTable(withBots: boolean): Promise<void> {
  if (opening.value === "underWay") return;
  opening.value = "underWay";
  const answer = await createTable(withBots ? { turnSeconds: 0 } : (load("settings") ?? {}));
  opening.value = answer.ok ? null : answer.trouble;
  if (!answer.ok) return;
  const { code } = answer.value;
  const name = load("name") ?? (withBots ? madeUpName() : undefined);
  prepared = name ? { code, name, watch: false, errands: withBots ? [BOT, BOT, BOT, { t: "start" }] : [] } : undefined;
  go(`/t/${code}`);
}

export function OpenTable({ main }: { main: boolean }) {
  const state = opening.value;
  return (
    <>
      <Button main={main} resting={state === "underWay"} onClick={() => openTable(false)}>
        {t().openTable}
      </Button>
      {state && state !== "underWay" && (
        <p class="problem" role="alert">
          {t().trouble[state].join(". ")}
        </p>
      )}
    </>
  );
}
