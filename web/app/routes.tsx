// Which screen an address shows. Each `lazy` screen is a download of its own.
import type { VNode } from "preact";
import { isSection, publicPageAt, type Section } from "../../shared/routes.ts";
import { codeInPath } from "../../shared/wire/code.ts";
import { BookRoute } from "../book/book-route.tsx";
import { waitingKey } from "../browser/key-in-link.ts";
import type { LocalMode } from "../browser/saved.ts";
import { Home } from "../home/home.tsx";
import { DeadEnd } from "../start/dead-end.tsx";
import { lazy } from "../ui/page/lazy.tsx";
import { TableLink } from "./table-link.tsx";

const LocalTable = lazy(async () => (await import("../room/local-table.tsx")).LocalTable);
const LocalReplay = lazy(async () => (await import("../replay/replay-pages.tsx")).LocalReplay);
const ServerReplay = lazy(async () => (await import("../replay/replay-pages.tsx")).ServerReplay);
const HelpPage = lazy(async () => (await import("../learn/help-page.tsx")).HelpPage);
const RulesPage = lazy(async () => (await import("../rules/rules-page.tsx")).RulesPage);
const LessonPage = lazy(async () => (await import("../learn/lesson/lesson-page.tsx")).LessonPage);
const DailyPage = lazy(async () => (await import("../daily/daily-page.tsx")).DailyPage);
const KeyArrival = lazy(async () => (await import("../book/keeping/key-arrival.tsx")).KeyArrival);
const NewBook = lazy(async () => (await import("../book/new-book.tsx")).NewBook);
const NewTournament = lazy(async () => (await import("../tournament/setup/new-tournament.tsx")).NewTournament);
const TournamentPage = lazy(async () => (await import("../tournament/tournament-page.tsx")).TournamentPage);
const SeriesTable = lazy(async () => (await import("../room/series-table.tsx")).SeriesTable);
const Privacy = lazy(async () => (await import("../home/privacy.tsx")).Privacy);

/** `address` is the path with the fragment. */
type Route = (path: string, address: string) => VNode;

/** Splits off the replay or the book below a table's path. */
function belowTable(path: string) {
  const [, table = path, number, book] = path.match(/^(.*)\/(?:games\/([^/]+)\/?$|(book)\b)/) ?? [];
  return { table, number, book };
}

const onlineTable: Route = (path) => {
  const { table, number, book } = belowTable(path);
  const code = codeInPath(table);
  if (!code) return <DeadEnd trouble="unknown" />;
  if (book) return <BookRoute code={code} />;
  if (number) return <ServerReplay code={code} number={number} />;
  const link = <TableLink code={code} />;
  const hostKey = waitingKey();
  return hostKey === undefined ? (
    link
  ) : (
    <KeyArrival code={code} hostKey={hostKey}>
      {link}
    </KeyArrival>
  );
};

function localTable(mode: LocalMode, path: string): VNode {
  const { number } = belowTable(path);
  return number ? <LocalReplay mode={mode} number={number} /> : <LocalTable mode={mode} />;
}

const ruleSet: Route = (_, address) => {
  const [isRules, packed = ""] = address.match(/^\/rules\/?(?:$|(?:#|%23)(.*))/) ?? [];
  return isRules ? <RulesPage packed={packed} /> : <DeadEnd trouble="unknown" />;
};

const tournament: Route = (path, address) =>
  path.split("/")[2] ? <TournamentPage address={address} Table={SeriesTable} /> : <NewTournament />;

const ROUTES: Record<Section, Route> = {
  t: onlineTable,
  bots: (path) => localTable("bots", path),
  phone: (path) => localTable("phone", path),
  learn: (path) => (path.split("/")[2] === "rules" ? <HelpPage /> : <LessonPage />),
  daily: () => <DailyPage />,
  rules: ruleSet,
  book: () => <NewBook />,
  tournament,
  privacy: () => <Privacy />,
};

/** Fetches the screen that takes over from a served page, which stays in view until then. */
export const loadServedScreen = (path: string) => publicPageAt(path) === "rules" && HelpPage.load();

export function Screen({ address }: { address: string }) {
  const [path = ""] = address.split("#");
  // Some chats write a link's "#" as "%23".
  const [, section] = path.split(/\/|%23/);
  if (!section) return <Home />;
  // Anything else may be a table's link that a chat has mangled.
  return (isSection(section) ? ROUTES[section] : onlineTable)(path, address);
}
