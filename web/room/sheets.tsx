// The sheets that slide over the table. None of them hides a turn, a request or a lost connection.
import type { FunctionComponent } from "preact";
import type { TableView } from "../../shared/protocol.ts";
import { lazy } from "../app/lazy.tsx";
import { Help } from "../learn/help.tsx";
import { Invite } from "../lobby/invite.tsx";
import { Players } from "../lobby/players.tsx";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { ClaimChoice } from "./claims.tsx";
import { type SheetName, useSheetOpener } from "./context.ts";
import { TurnTimer, useSecondsUntil } from "./countdown.tsx";
import { Menu } from "./menu.tsx";
import { Notices } from "./notices.tsx";
import { Rounds } from "./rounds.tsx";
import { SlateSheet } from "./slate.tsx";
import { Talk } from "./talk.tsx";

const ReplaySheet = lazy(async () => (await import("../replay/replay-pages.tsx")).ReplaySheet);

type Props = { table: TableView };

const Invitation = ({ table: { code } }: Props) => (
  <div class="column">
    <Invite code={code} withQr />
    <a class="link" href={`/t/${code}?tv`} target="_blank" rel="noopener">
      {t().room.television}
    </a>
  </div>
);

function TableHelp({ table }: Props) {
  const match = useSession().isPlaying.value ? table.match : null;
  const players = (match?.players ?? table.seats).length;
  return <Help rules={(match ?? table).rules} players={players} turnSeconds={table.turnSeconds} note={table.note} />;
}

const SHEETS: Record<SheetName, [title: () => string, Body: FunctionComponent<Props>]> = {
  help: [() => t().room.help, TableHelp],
  menu: [() => t().room.menu, Menu],
  talk: [() => t().talk.title, Talk],
  invite: [() => t().lobby.invite, Invitation],
  players: [() => t().room.players, Players],
  slate: [() => t().room.slate, SlateSheet],
  rounds: [() => t().room.rounds, Rounds],
  replay: [() => t().replay.replay, ReplaySheet],
  claim: [() => t().common.seatBack, ClaimChoice],
};

/** Calls the player back when the table is waiting for them, or is about to start. */
function CallBack({ table }: Props) {
  const { turn, mode } = useSession();
  const close = useSheetOpener()(null);
  const startsIn = useSecondsUntil(table.again.startsAt);
  const isCalled = turn.isShown.value && mode !== "phone" && !table.paused;
  return (
    <div class="call-back" role="status">
      {startsIn !== null && <p aria-live="off">{t().game.startsIn(startsIn)}</p>}
      {isCalled && (
        <>
          <p>{t().game.yourTurn}</p>
          <TurnTimer />
          <Button look="smallMain" onClick={close}>
            {t().common.toTable}
          </Button>
        </>
      )}
    </div>
  );
}

export function Sheet({ table, name }: Props & { name: SheetName }) {
  const [title, Body] = SHEETS[name];
  const close = useSheetOpener()(null);
  return (
    <Dialog class="sheet" label={title()} onClose={close}>
      <div class="sheet-top">
        <h2>{title()}</h2>
        <IconButton icon="close" label={t().common.close} onClick={close} />
      </div>
      {/* The page behind is inert, so what must not be missed is shown in here. */}
      <Notices table={table} />
      <CallBack table={table} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="sheet-body" key={name} tabIndex={0}>
        <Body table={table} />
      </div>
    </Dialog>
  );
}
