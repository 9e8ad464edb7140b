// Between games: who is at the table, the invitation and the rules. With the bars above and below, a host has at most
// ten controls here and a guest seven. Anything further belongs in a sheet.

import type { TableView } from "../../shared/protocol.ts";
import { Presets } from "../rules/presets.tsx";
import { useSession } from "../session/context.ts";
import { useRoom, useSheetOpener } from "../table/context.ts";
import { useLayout } from "../table/frame/layout.tsx";
import { Rail } from "../table/frame/rail.tsx";
import { TopBar } from "../table/frame/top-bar.tsx";
import { LessonOffer, useIsNewcomer } from "../table/lesson-offer.tsx";
import { usePlayersLabel } from "../table/notices/request-notices.tsx";
import { BookLink } from "../table/scores/book-link.tsx";
import { NextGame } from "../table/seats/next-game.tsx";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { StillLife } from "../ui/page/page-frame.tsx";
import { CodeCoaster, ShareTable, TableCode } from "./invite.tsx";
import { Bots } from "./newcomers.tsx";
import { AddPlayer, PhoneNames } from "./phone-players.tsx";
import { RulesLine } from "./rules-line.tsx";
import { LobbySeats } from "./seats.tsx";

/** What lies in the middle of the table. */
function Middle({ table }: { table: TableView }) {
  const words = t().lobby;
  const { can, may, ownSeat } = useSession();
  const { isTelevision } = useRoom();
  const isLaptop = useLayout() === "laptop";
  const onlookers = [
    table.waiting.length > 0
      ? words.waiting(table.waiting.length)
      : table.watchers > 0 && words.watching(table.watchers),
    table.locked && words.locked,
  ].filter(Boolean);
  function centrepiece() {
    if (!can.invite || isTelevision) return <StillLife />;
    if (isLaptop) return <TableCode code={table.code} />;
    // A host without a seat has one button more in the tray.
    return <CodeCoaster code={table.code} opens={!may("keepOrder") || Boolean(ownSeat.value)} />;
  }
  return (
    <>
      {centrepiece()}
      {onlookers.length > 0 && <p class="onlookers">{onlookers.join(" · ")}</p>}
    </>
  );
}

/** Beside the main button. A club has its people already, so there the book takes the place of inviting. */
function SecondStep({ table }: { table: TableView }) {
  const { can, may } = useSession();
  const isNewcomer = useIsNewcomer();
  if (isNewcomer) return <LessonOffer />;
  if (table.title && can.keepBook) return <BookLink code={table.code} class="button small" />;
  return can.invite && may("keepOrder") ? (
    <ShareTable code={table.code} isOneButton isMain={table.seats.length < 2} />
  ) : null;
}

function PhoneTools({ table }: { table: TableView }) {
  const open = useSheetOpener();
  return (
    <div class="row wrap">
      <AddPlayer table={table} />
      <Button look="small" onClick={open("players")}>
        {usePlayersLabel(table)}
      </Button>
    </div>
  );
}

export function Lobby({ table, title }: { table: TableView; title: string }) {
  const { can, may } = useSession();
  const setsRules = may("configure") && !table.series;
  return (
    <main class="lobby between-games">
      <TopBar title={table.title ? <bdi class="club-title">{table.title}</bdi> : can.invite ? "Schocken" : title} />
      <Rail table={table} />
      {can.namePlayers ? (
        <PhoneNames table={table} />
      ) : (
        <LobbySeats table={table}>
          <Middle table={table} />
        </LobbySeats>
      )}
      <div class="beneath">
        {can.namePlayers && <PhoneTools table={table} />}
        {can.chooseBots && <Bots table={table} />}
        {setsRules && <Presets table={table} presets={["arena", "classic"]} />}
        <RulesLine table={table} isBrief={setsRules} />
      </div>
      <NextGame table={table}>
        <SecondStep table={table} />
      </NextGame>
    </main>
  );
}
