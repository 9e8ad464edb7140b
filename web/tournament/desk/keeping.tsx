// The desk's settings: how it is played, the key link, and deleting it.
import type { Settings } from "../../../shared/tournament/protocol.ts";
import { go } from "../../browser/router.ts";
import { KeyLink } from "../../table/keys/key-link.tsx";
import { t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { useKnown, useTournament } from "../context.ts";
import { forget, pathOf } from "../notes.ts";
import { SettingsForm } from "../setup/settings-form.tsx";
import { refusalWords } from "../words.ts";

export function Key({ onKept }: { onKept: () => void }) {
  const { code, request } = useTournament();
  const { settings, desk } = useKnown();
  const words = tournamentTexts().desk;
  async function makeKey() {
    const reply = await request({ t: "hostKey" });
    return reply.t === "done" && reply.result?.t === "hostKey" ? reply.result.key : undefined;
  }
  return (
    <KeyLink
      code={code}
      path={pathOf(code)}
      title={settings.title}
      purpose={words.keyPurpose}
      hasKey={desk.hasHostKey}
      reallyReplace={words.reallyReplaceKey}
      makeKey={makeKey}
      onKept={onKept}
    />
  );
}

export function ChangeSettings({ onSaved }: { onSaved: () => void }) {
  const words = tournamentTexts();
  const { request } = useTournament();
  const { settings, status } = useKnown();
  async function save(changed: Settings): Promise<string | undefined> {
    const reply = await request({ t: "configure", ...changed });
    if (reply.t !== "done") return reply.t === "lost" ? t().common.unanswered : refusalWords(reply.refusal);
    onSaved();
  }
  return (
    <SettingsForm initial={settings} hasBegun={status.round !== null} onSave={save}>
      {words.people.save}
    </SettingsForm>
  );
}

export function DeleteButton() {
  const words = tournamentTexts().desk;
  const { code, act, isLive, stop } = useTournament();
  async function erase() {
    // The socket may be closed before the answer comes.
    if (!(await act({ t: "delete" })) && stop.peek() !== "unknown") return;
    forget(code);
    go("/");
  }
  return (
    <ConfirmButton
      look="danger"
      resting={!isLive.value}
      ask={{ question: words.reallyDelete, answer: words.deleteForGood }}
      onClick={erase}
    >
      {words.delete}
    </ConfirmButton>
  );
}
