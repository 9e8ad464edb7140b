import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session/context.ts";
import { lineText } from "../table/frame/talk.tsx";
import { castOf } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { isolated, nameIn } from "../texts/sentences.ts";
import { newsOf } from "./news.ts";

const LINES_KEPT = 6;

/** The live region. It tells what the screen shows, at the moment that the screen shows it. */
export function Announcer() {
  const { show, table, you, playsFor, talk } = useSession();
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  useEffect(() => {
    let key = 0;
    let lastNews = "";
    let lastTalk = -1;
    const tell = (text: string) => setLines((old) => [...old, { key: key++, text }].slice(-LINES_KEPT));
    const stopNews = show.scene.subscribe((scene) => {
      const view = table.value;
      if (!scene || !view) return;
      const seats = `${t().lobby.seats}: ${view.seats.map(({ name }) => isolated(name)).join(", ")}`;
      const news = view.match ? newsOf(castOf(view.match, you.value), view, scene.picture, playsFor) : seats;
      if (!news || news === lastNews) return;
      lastNews = news;
      tell(news);
    });
    const stopTalk = talk.lines.subscribe((said) => {
      const line = said.at(-1);
      if (!line || line.number <= lastTalk) return;
      lastTalk = line.number;
      const [name, target] = [isolated(line.name), "to" in line && nameIn(table.value?.seats ?? [], line.to ?? null)];
      tell(`${target ? t().talk.fromTo(name, target) : name}: ${lineText(line)}`);
    });
    return () => {
      stopNews();
      stopTalk();
    };
  }, [show]);
  return (
    <div class="unseen" role="log">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
