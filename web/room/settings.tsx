import type { TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { useSheetOpener } from "../table/context.ts";
import { Rename } from "../table/seats/rename.tsx";
import { SendButton } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { keyTexts } from "../texts/keys.ts";
import { Button } from "../ui/controls/button.tsx";
import { Switch } from "../ui/controls/controls.tsx";
import { LanguageSwitch } from "../ui/page/language-switch.tsx";
import { Preferences } from "./preferences.tsx";

function HostSettings({ table }: { table: TableView }) {
  const { may, can, act, isLive, isPlaying } = useSession();
  const open = useSheetOpener();
  const resting = !isLive.value;
  return (
    <div>
      <h3>{t().room.forEveryone}</h3>
      {can.lock && (
        <Switch
          label={t().room.lock}
          checked={table.locked}
          resting={resting}
          onChange={(locked) => act({ t: "lock", locked })}
        />
      )}
      <Switch
        label={t().coach.allow}
        checked={table.coach}
        resting={resting}
        onChange={(on) => act({ t: "coach", on })}
      />
      {table.club && may("hostKey") && (
        <Button class="wide" onClick={open("key")}>
          {keyTexts().keyLink}
        </Button>
      )}
      {can.endGame && isPlaying.value && (
        <SendButton
          look="danger"
          class="wide"
          message={{ t: "endGame" }}
          ask={{ question: t().room.reallyEnd, answer: t().room.end }}
          onDone={open(null)}
        >
          {t().room.endGame}
        </SendButton>
      )}
    </div>
  );
}

export function Settings({ table }: { table: TableView }) {
  const { can, may, isRemoved } = useSession();
  const close = useSheetOpener()(null);
  return (
    <div class="column">
      <Preferences />
      {may("keepOrder") && <HostSettings table={table} />}
      {can.renameSelf && !isRemoved.value && <Rename onDone={close} />}
      <LanguageSwitch />
      {/* In a tab of its own, since leaving the table would close its socket. */}
      <a class="link" href="/privacy" target="_blank" rel="noopener">
        {t().home.privacy}
      </a>
    </div>
  );
}
