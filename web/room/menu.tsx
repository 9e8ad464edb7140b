import { useState } from "preact/hooks";
import type { ClientMessage, TableView } from "../../shared/protocol.ts";
import { follow } from "../app/router.ts";
import { load, save } from "../app/saved.ts";
import { sitLabel } from "../game/next-action.tsx";
import { Newcomers } from "../lobby/newcomers.tsx";
import { SeatList } from "../lobby/seats.tsx";
import { send } from "../session/online.ts";
import { isHost, isPlaying, isWaiting, ownSeat, panel, show } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { more } from "../texts/more.ts";
import { Button } from "../ui/button.tsx";
import { Switch } from "../ui/controls.tsx";
import { LanguageSwitch } from "../ui/language-switch.tsx";
import { AsideLink } from "../ui/link.tsx";
import { NameForm } from "../ui/name-form.tsx";
import { muted, toggleSound } from "../ui/sound.ts";

export const sendsAndCloses = (message: ClientMessage) => () => {
  send(message);
  panel.value = null;
};

function rename(name: string) {
  save("name", name);
  sendsAndCloses({ t: "rename", name })();
}

export function Menu({ table }: { table: TableView }) {
  const words = more();
  const seat = ownSeat.value;
  const playing = isPlaying.value;
  const [shortcuts, setShortcuts] = useState(!load("noShortcuts"));
  function allowShortcuts(on: boolean) {
    save("noShortcuts", !on);
    setShortcuts(on);
  }
  return (
    <div class="column">
      <div class="tiles">
        <Button onClick={show("slate")}>{words.slate}</Button>
        <Button onClick={show("rounds")}>{words.rounds}</Button>
        <Button onClick={show("invite")}>{t().invite}</Button>
        {seat && playing && (
          <Button onClick={sendsAndCloses({ t: table.paused ? "resume" : "pause" })}>
            {table.paused ? t().resume : words.pause}
          </Button>
        )}
        {seat || isWaiting.value ? (
          <Button onClick={sendsAndCloses({ t: "stand" })}>{words.stand}</Button>
        ) : (
          <Button onClick={sendsAndCloses({ t: "sit", wait: true })}>{sitLabel(table)}</Button>
        )}
        <Button onClick={show("claim")}>{t().seatBack}</Button>
      </div>
      <div>
        <Switch label={words.sound} checked={!muted.value} onChange={toggleSound} />
        <Switch label={words.shortcuts} checked={shortcuts} onChange={allowShortcuts} />
        {isHost.value && (
          <Switch label={words.lock} checked={table.locked} onChange={(locked) => send({ t: "lock", locked })} />
        )}
        {isHost.value && (
          <Switch label={words.coach} checked={table.coach} onChange={(on) => send({ t: "coach", on })} />
        )}
      </div>
      {playing && <SeatList table={table} />}
      {playing && isHost.value && <Newcomers table={table} />}
      {playing && isHost.value && (
        <Button class="button danger" onClick={sendsAndCloses({ t: "endGame" })}>
          {words.endGame}
        </Button>
      )}
      <NameForm initial={seat?.name ?? load("name") ?? ""} onName={rename}>
        <button type="submit" class="button small">
          {words.rename}
        </button>
      </NameForm>
      <LanguageSwitch />
      <div class="row">
        <a class="link" href="/" onClick={follow}>
          {t().home}
        </a>
        <AsideLink to="/privacy">{words.privacy}</AsideLink>
      </div>
    </div>
  );
}
