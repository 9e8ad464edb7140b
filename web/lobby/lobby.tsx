// Between games: who is at the table, the invitation and the rules.
import type { TableView } from "../../shared/protocol.ts";
import { lazy } from "../app/lazy.tsx";
import { BookLink } from "../book/book-link.tsx";
import { LessonOffer } from "../learn/lesson/offer.tsx";
import { useRoom, useSheetOpener } from "../room/context.ts";
import { LooseBubbles } from "../room/talk.tsx";
import { TopBar } from "../room/top-bar.tsx";
import { RulesSummary } from "../rules/summary.tsx";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { StillLife } from "../ui/page-frame.tsx";
import { Invite } from "./invite.tsx";
import { Admissions, Bots } from "./newcomers.tsx";
import { NextGame } from "./next-game.tsx";
import { PhonePlayers } from "./phone-players.tsx";
import { LobbySeats } from "./seats.tsx";

const RulesEditor = lazy(async () => (await import("../rules/editor.tsx")).RulesEditor);
const TableSets = lazy(async () => (await import("../rules/table-sets.tsx")).TableSets);

/** From this width on there is room for the QR code from the start. */
const WIDE_SCREEN = 900;

export function Lobby({ table, title }: { table: TableView; title: string }) {
  const words = t().lobby;
  const { mode, isHost } = useSession();
  const { isTelevision } = useRoom();
  const open = useSheetOpener();
  const isOnline = mode === "online";
  return (
    <main class="lobby">
      <TopBar title={table.title ?? (isOnline ? "Schocken" : title)} />
      <LobbySeats table={table}>
        {isOnline && !isTelevision ? <Invite code={table.code} withQr={innerWidth >= WIDE_SCREEN} /> : <StillLife />}
      </LobbySeats>
      <LooseBubbles placed={table.seats.map(({ id }) => id)} />
      <div class="setup">
        {table.title && !isTelevision && <BookLink code={table.code} class="button small" />}
        <LessonOffer />
        {mode === "phone" && <PhonePlayers table={table} />}
        {isHost.value && <Bots table={table} />}
        {isHost.value && isOnline && <Admissions table={table} />}
        {isHost.value && isOnline && table.seats.length > 1 && (
          <Button look="small" onClick={open("players")}>
            {words.arrange}
          </Button>
        )}
        {table.watchers > 0 && <p class="muted">{words.watching(table.watchers)}</p>}
        <h2>{words.rules}</h2>
        {isHost.value && <RulesEditor table={table} />}
        <RulesSummary table={table} />
        {!isTelevision && <TableSets table={table} />}
      </div>
      <NextGame table={table} />
    </main>
  );
}
