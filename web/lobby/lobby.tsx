// Between games: who is at the table, the invitation and the rules. With the bars above and below, a host has at most
// ten controls here and a guest seven. Anything further belongs in a sheet.

import type { TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { useRoom, useSheetOpener } from "../table/context.ts";
import { useLayout } from "../table/frame/layout.tsx";
import { Rail } from "../table/frame/rail.tsx";
import { TopBar } from "../table/frame/top-bar.tsx";
import { LessonOffer, useIsNewcomer } from "../table/lesson-offer.tsx";
import { usePlayersLabel } from "../table/notices/request-notices.tsx";
import { BookLink } from "../table/scores/book-link.tsx";
import { Name } from "../table/seats/name.tsx";
import { NextGame } from "../table/seats/next-game.tsx";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { StillLife } from "../ui/page-frame.tsx";
import { ShareTable, TableCode } from "./invite.tsx";
import { AddBot, Bots } from "./newcomers.tsx";
import { AddPlayer, PhoneNames } from "./phone-players.tsx";
import { RulesLine } from "./rules-line.tsx";
import { LobbySeats } from "./seats.tsx";

/** A club has its people already, so there the book takes the place of a second way to invite. */
function Inviting({ table }: { table: TableView }) {
  const words = t().lobby;
  const { isHost } = useSession();
  const open = useSheetOpener();
  const isNewcomer = useIsNewcomer();
  if (isHost.value && !table.title) {
    return (
      <ShareTable code={table.code} isOneButton isMain={table.seats.length < 2}>
        <Button look="small" onClick={open("invite")}>
          {words.qrCode}
        </Button>
      </ShareTable>
    );
  }
  return (
    <div class="row wrap">
      {isNewcomer ? <LessonOffer /> : table.title && <BookLink code={table.code} class="button small" />}
      <Button look="small" onClick={open("invite")}>
        {words.invite}
      </Button>
    </div>
  );
}

/** What the host does most. The rest is under "Players". */
function Seats({ table }: { table: TableView }) {
  const { can } = useSession();
  const open = useSheetOpener();
  const playersLabel = usePlayersLabel(table);
  if (can.chooseBots) return <Bots table={table} />;
  return (
    <div class="row wrap">
      {can.namePlayers && <AddPlayer table={table} />}
      <AddBot table={table} look="small">
        {t().lobby.addBot}
      </AddBot>
      <Button look="small" onClick={open("players")}>
        {playersLabel}
      </Button>
    </div>
  );
}

export function Lobby({ table, title }: { table: TableView; title: string }) {
  const { can, isHost } = useSession();
  const { isTelevision } = useRoom();
  const hasRoomForQr = useLayout() === "laptop";
  return (
    <main class="lobby">
      <TopBar title={table.title ? <Name name={table.title} among={[]} /> : can.invite ? "Schocken" : title} />
      <Rail table={table} />
      {can.namePlayers ? (
        <PhoneNames table={table} />
      ) : (
        <LobbySeats table={table}>
          {can.invite && !isTelevision ? <TableCode code={table.code} withQr={hasRoomForQr} /> : <StillLife />}
          {table.watchers > 0 && <p class="watchers">{t().lobby.watching(table.watchers)}</p>}
        </LobbySeats>
      )}
      <div class="setup">
        {can.invite && !isTelevision && <Inviting table={table} />}
        {isHost.value && <Seats table={table} />}
        <RulesLine table={table} />
      </div>
      <NextGame table={table} />
    </main>
  );
}
