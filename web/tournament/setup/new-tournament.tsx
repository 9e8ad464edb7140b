// The page /tournament, which opens one.
import "../tournament.css";
import * as v from "valibot";
import { NewTournament as Chosen, type Settings } from "../../../shared/tournament/protocol.ts";
import { go } from "../../browser/router.ts";
import { ownToken } from "../../browser/token.ts";
import { t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Link } from "../../ui/controls/link.tsx";
import { PageFrame } from "../../ui/page/page-frame.tsx";
import { createTournament } from "../api.ts";
import { note, pathOf } from "../notes.ts";
import { refusalWords } from "../words.ts";
import { SettingsForm } from "./settings-form.tsx";

async function open(settings: Settings): Promise<string | undefined> {
  const [issue] = v.safeParse(Chosen, settings).issues ?? [];
  if (issue) return refusalWords({ code: "bad_message", message: issue.message, field: v.getDotPath(issue) ?? "" });
  const created = await createTournament(settings, await ownToken());
  if (!created.ok) return t().common.trouble[created.trouble].join(". ");
  note(created.value.code, { wantsAll: true });
  go(pathOf(created.value.code));
}

export function NewTournament() {
  const words = tournamentTexts().settings;
  return (
    <PageFrame title={t().home.runTournament}>
      <p>{words.about}</p>
      <SettingsForm onSave={open}>{words.open}</SettingsForm>
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
