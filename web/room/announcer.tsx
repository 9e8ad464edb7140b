import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import { newsOf } from "../game/news.ts";
import { nameIn } from "../game/words.ts";
import { reactions, view, you } from "../session/session.ts";
import { stage } from "../session/show.ts";
import { t } from "../texts/index.ts";

const LINES_KEPT = 6;

/** The live region. It waits for the cups like everyone else. */
export function Announcer() {
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  useEffect(() => {
    let told: TableView | null = null;
    let reactedAt = performance.now();
    let key = 0;
    const tell = (text: string) => text && setLines((old) => [...old, { key: key++, text }].slice(-LINES_KEPT));
    return effect(() => {
      const table = view.value;
      for (const [id, { reaction, at }] of Object.entries(reactions.value)) {
        if (at > reactedAt) tell(`${nameIn(table?.seats ?? [], id)}: ${t().reactions[reaction]}`);
      }
      reactedAt = performance.now();
      if (!table || stage.value?.phase === "lifting") return;
      const { game, match, seats } = table;
      const before = told?.match?.serial === match?.serial ? (told?.game ?? null) : null;
      if (game && match && (before?.step !== game.step || told?.paused !== table.paused)) {
        tell(newsOf({ ...match, you: you.value }, table, before, game));
      } else if (told && seats.length !== told.seats.length) {
        tell(`${t().seats}: ${seats.map(({ name }) => name).join(", ")}`);
      }
      told = table;
    });
  }, []);
  return (
    <div class="unseen" role="log">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
