// The ways to start a game, on the home screen and at a dead end.
import { useState } from "preact/hooks";
import type { Settings } from "../../shared/protocol.ts";
import { createTable, type Trouble } from "../browser/api.ts";
import { go } from "../browser/router.ts";
import { load, save } from "../browser/saved.ts";
import { language, t } from "../texts/index.ts";
import { Button, type ButtonProps } from "../ui/controls/button.tsx";

async function createRememberedTable() {
  const answer = await createTable(load("settings") ?? {}, language.value);
  // Remembered settings that the server refuses must not keep anyone from opening a table.
  return !answer.ok && answer.status === 400 ? createTable({}, language.value) : answer;
}

interface OpenTableProps {
  look?: ButtonProps["look"];
  /** In place of the settings that this browser last had as a host. They are remembered in turn. */
  chosen?: Pick<Settings, "rules" | "note" | "stake" | "turnSeconds">;
  /** Asks for no name first, and shows the invitation. */
  invitesAtOnce?: boolean;
}

export function OpenTable({ look, chosen, invitesAtOnce }: OpenTableProps) {
  const [state, setState] = useState<"underWay" | Trouble>();
  async function open() {
    setState("underWay");
    const settings = chosen && { ...load("settings"), ...chosen };
    const answer = await (settings ? createTable(settings, language.value) : createRememberedTable());
    if (!answer.ok) return setState(answer.trouble);
    if (settings) save("settings", settings);
    go(`/t/${answer.value.code}?${invitesAtOnce ? "invite" : "new"}`);
  }
  return (
    <>
      <Button look={look} resting={state === "underWay"} onClick={open}>
        {invitesAtOnce ? t().home.withFriends : t().home.openTable}
      </Button>
      {state && state !== "underWay" && (
        <p class="problem" role="alert">
          {t().common.trouble[state].join(". ")}
        </p>
      )}
    </>
  );
}

/** The two games that need no connection. `ruleSet` is packed as in a link. */
export function LocalModes({ ruleSet }: { ruleSet?: string }) {
  const resumes = !ruleSet && load("againstBots")?.isPlaying;
  const query = ruleSet ? `?play&rules=${ruleSet}` : "?play";
  return (
    <div class="row wrap">
      <Button onClick={() => go(`/bots${query}`)}>{resumes ? t().home.resumeBots : t().home.playBots}</Button>
      <Button onClick={() => go(`/phone${query}`)}>{t().home.onePhone}</Button>
    </div>
  );
}
