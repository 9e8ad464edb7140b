import { useEffect, useState } from "preact/hooks";
import type { TableSummary } from "../../shared/protocol.ts";
import { spacedCode } from "../../shared/wire/code.ts";
import { type HttpResult, lookUp } from "../browser/api.ts";
import { load, type Visit } from "../browser/saved.ts";
import { forgetVisit, visits } from "../browser/visits.ts";
import { codesWaitedFor, waitingAt } from "../browser/waiting.ts";
import { language, t } from "../texts/index.ts";
import { listOf } from "../texts/names.ts";
import { isolated } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { ConfirmButton } from "../ui/controls/confirm.tsx";
import { Icon, iconProps } from "../ui/controls/icon-button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { lazy } from "../ui/page/lazy.tsx";
import { dayName } from "./day-name.ts";

/** Only these are looked up, and each once. */
const SHOWN_AT_FIRST = 4;

const Delivery = lazy(async () => (await import("./deliveries.tsx")).Delivery);
const ResultDelivery = lazy(async () => (await import("./deliveries.tsx")).ResultDelivery);

const ownTables = () => visits().filter(({ sat }) => sat);

type Found = HttpResult<TableSummary>;

/** The look-ups of the first tables, by code, as they are answered. */
function useLookUps(tables: Visit[]): Record<string, Found> {
  const [found, setFound] = useState<Record<string, Found>>({});
  useEffect(() => {
    if (!navigator.onLine) return;
    for (const { code, tournament } of tables.slice(0, SHOWN_AT_FIRST)) {
      if (tournament) continue;
      lookUp(code, load("token")).then((answer) => setFound((others) => ({ ...others, [code]: answer })));
    }
  }, []);
  return found;
}

/** What is going on at a table now, if anything. */
function newsOf({ yourTurn, present = [], knownAs }: TableSummary): string {
  const others = present.filter((name) => name !== knownAs);
  const company = others.length > 0 && t().home.hereNow(listOf(others));
  return [yourTurn && t().game.yourTurn, company].filter(Boolean).join(" · ");
}

function Status({ visit: { code, at, tournament }, found, waiting }: { visit: Visit; found?: Found; waiting: number }) {
  const news = found?.ok && newsOf(found.value);
  if (news) return <small class={found.value.yourTurn ? "news your-turn" : "news"}>{news}</small>;
  const isGone = found?.ok === false && found.trouble === "unknown";
  const since = isGone ? t().home.expired : dayName(at, Date.now(), language.value);
  return (
    <small>
      {tournament ? t().home.tournament : spacedCode(code)} · {waiting ? t().book.waitingHere(waiting) : since}
    </small>
  );
}

function Line({ visit, found, onRemove }: { visit: Visit; found?: Found; onRemove: () => void }) {
  const words = t().home;
  const { code, title, names, tournament } = visit;
  const waiting = (tournament ? (load(`results.${code}`) ?? []) : waitingAt(code)).length;
  return (
    <div>
      <Link to={`/${tournament ? "tournament" : "t"}/${code}`} class="visit">
        <b>{(title ? [title] : names).map(isolated).join(", ")}</b>
        <Status visit={visit} found={found} waiting={waiting} />
      </Link>
      {!tournament && (title || waiting > 0) && (
        <Link to={`/t/${code}/book`} class="round" label={t().book.bookOf(title ?? spacedCode(code))}>
          <Icon name="book" />
        </Link>
      )}
      <ConfirmButton
        {...iconProps("close", words.forget(spacedCode(code)))}
        ask={{ question: words.reallyForget(spacedCode(code)), answer: words.remove }}
        onClick={onRemove}
      />
    </div>
  );
}

export function YourTables() {
  const words = t().home;
  const [tables, setTables] = useState(ownTables);
  const [showsAll, setShowsAll] = useState(false);
  const found = useLookUps(tables);
  const [waitedFor] = useState(() => ({ tables: codesWaitedFor("entries"), tournaments: codesWaitedFor("results") }));

  function remove(code: string) {
    forgetVisit(code);
    setTables(ownTables());
  }
  return (
    <>
      {waitedFor.tournaments.map((code) => (
        <ResultDelivery key={code} code={code} onChange={() => setTables(ownTables())} />
      ))}
      {waitedFor.tables.map((code) => (
        <Delivery key={code} code={code} onChange={() => setTables(ownTables())} />
      ))}
      {tables.length > 0 && (
        <nav class="slate visits" aria-labelledby="visits">
          <h2 id="visits">{words.yourTables}</h2>
          {tables.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((visit) => (
            <Line key={visit.code} visit={visit} found={found[visit.code]} onRemove={() => remove(visit.code)} />
          ))}
          {!showsAll && tables.length > SHOWN_AT_FIRST && (
            <Button look="link" onClick={() => setShowsAll(true)}>
              {words.showAll(tables.length)}
            </Button>
          )}
        </nav>
      )}
    </>
  );
}
