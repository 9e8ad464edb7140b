// Which screen an address shows. Each `lazy` screen is a download of its own.
import { codeInPath } from "../../shared/code.ts";
import { BookRoute } from "../book/book-route.tsx";
import { DeadEnd } from "../home/dead-end.tsx";
import { Home } from "../home/home.tsx";
import { TableLink } from "../home/table-link.tsx";
import { lazy } from "./lazy.tsx";

const LocalTable = lazy(async () => (await import("../room/local-table.tsx")).LocalTable);
const LocalReplay = lazy(async () => (await import("../replay/replay-pages.tsx")).LocalReplay);
const ServerReplay = lazy(async () => (await import("../replay/replay-pages.tsx")).ServerReplay);
const HelpPage = lazy(async () => (await import("../learn/help-page.tsx")).HelpPage);
const RulesPage = lazy(async () => (await import("../rules/rules-page.tsx")).RulesPage);
const LessonPage = lazy(async () => (await import("../learn/lesson/lesson-page.tsx")).LessonPage);
const Privacy = lazy(async () => (await import("../home/privacy.tsx")).Privacy);

export function Screen({ address }: { address: string }) {
  const [path = ""] = address.split("#");
  const [, table = path, number, book] = path.match(/^(.*)\/(?:games\/([^/]+)\/?$|(book)\b)/) ?? [];
  const [, first, second] = path.split("/");
  if (!first) return <Home />;
  if (first === "privacy") return <Privacy />;
  if (first === "learn") return second === "rules" ? <HelpPage /> : <LessonPage />;
  // Some chats write a link's "#" as "%23".
  const [isRules, packed = ""] = address.match(/^\/rules\/?(?:$|(?:#|%23)(.*))/) ?? [];
  if (isRules) return <RulesPage packed={packed} />;
  if (first === "bots" || first === "phone") {
    return number ? <LocalReplay mode={first} number={number} /> : <LocalTable mode={first} />;
  }
  const code = codeInPath(table);
  if (!code) return <DeadEnd trouble="unknown" />;
  if (book) return <BookRoute code={code} />;
  return number ? <ServerReplay code={code} number={number} /> : <TableLink code={code} />;
}
