// The sheets that slide over the table.

import type { FunctionComponent } from "preact";
import type { TableView } from "../../shared/protocol.ts";
import { CountReasons } from "../game/count-reasons.tsx";
import { TableHelp } from "../learn/table-help.tsx";
import { Companions } from "../lobby/companions.tsx";
import { Invitation } from "../lobby/invite.tsx";
import { PhonePlayers } from "../lobby/phone-players.tsx";
import { Players } from "../lobby/players.tsx";
import { useSession } from "../session/context.ts";
import type { SheetName } from "../table/context.ts";
import { SheetFrame } from "../table/frame/sheet-frame.tsx";
import { Talk } from "../table/frame/talk.tsx";
import { ClaimChoice } from "../table/notices/claims.tsx";
import { KeySheet } from "../table/notices/club-notices.tsx";
import { type Series, SeriesSheet, useSeries } from "../table/series.tsx";
import { t } from "../texts/index.ts";
import { keyTexts } from "../texts/keys.ts";
import { lazy } from "../ui/page/lazy.tsx";
import { Menu } from "./menu.tsx";
import { Settings } from "./settings.tsx";

const RulesSheet = lazy(async () => (await import("../rules/rules-sheet.tsx")).RulesSheet);
const Scores = lazy(async () => (await import("../table/scores/scores.tsx")).Scores);
const ReplaySheet = lazy(async () => (await import("../replay/replay-pages.tsx")).ReplaySheet);

type Props = { table: TableView };

const PlayersSheet = ({ table }: Props) =>
  useSession().can.namePlayers ? <PhonePlayers table={table} /> : <Players table={table} />;

const SHEETS: Record<SheetName, [title: (series?: Series) => string, Body: FunctionComponent<Props>]> = {
  help: [() => t().room.help, TableHelp],
  menu: [() => t().room.menu, Menu],
  talk: [() => t().talk.title, Talk],
  invite: [() => t().lobby.invite, Invitation],
  players: [() => t().room.players, PlayersSheet],
  companions: [() => t().presence.onThisPhone, Companions],
  rules: [() => t().lobby.rules, RulesSheet],
  settings: [() => t().room.settings, Settings],
  scores: [() => t().room.scores, Scores],
  rounds: [() => t().room.scores, ({ table }) => <Scores table={table} first="rounds" />],
  count: [() => t().count.title, CountReasons],
  replay: [() => t().replay.replay, ReplaySheet],
  key: [() => keyTexts().keyLink, KeySheet],
  series: [(series) => series?.sheet?.title ?? "", SeriesSheet],
  claim: [() => t().common.seatBack, ClaimChoice],
};

export function Sheet({ table, name }: Props & { name: SheetName }) {
  const [title, Body] = SHEETS[name];
  const series = useSeries();
  return (
    <SheetFrame table={table} name={name} title={title(series)}>
      <Body table={table} />
    </SheetFrame>
  );
}
