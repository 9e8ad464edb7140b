// The standings on a television, at /t/CODE/book?tv. It has no controls, and follows the book by itself.
import "./television.css";
import { eveningAt, yearOf } from "../../../shared/book/days.ts";
import { gamesForRank } from "../../../shared/book/standings.ts";
import { spacedCode } from "../../../shared/wire/code.ts";
import { linkTo } from "../../browser/router.ts";
import { clubTexts } from "../../texts/clubs.ts";
import { t } from "../../texts/index.ts";
import { Qr } from "../../ui/share/qr.tsx";
import { useBook } from "../session.ts";
import { rankText, useStandings } from "./standings.tsx";

const MOST_LINES = 16;

function Board({ title, period }: { title: string; period: string }) {
  const { noGames, rankNeeds } = t().book;
  const { standings } = useStandings(period);
  const shown = standings.slice(0, MOST_LINES);
  return (
    <section class="slate">
      <table style={{ "--lines": shown.length }}>
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              {title}
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ rank, name, games, lost }) => (
            <tr key={name}>
              <th scope="row">
                {rankText(rank)}&nbsp;<bdi>{name}</bdi>
              </th>
              <td>{t().scores.lostOf({ lost, games })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {standings.length === 0 && <p>{noGames}</p>}
      {shown.some(({ rank }) => rank === null) && <p>{rankNeeds(gamesForRank(standings))}</p>}
    </section>
  );
}

export function BookTelevision() {
  const { code, title, games, view, isLive, timeZone, now } = useBook();
  const tonight = eveningAt(now(), timeZone.value);
  const latest = games.value.findLast(({ struck, bots }) => !struck && !bots)?.day ?? tonight;
  return (
    <main class="book-television">
      <header>
        <h1>
          <bdi>{title.value ?? t().common.table(spacedCode(code))}</bdi>
        </h1>
        <p role="status">{view.value && !isLive.value ? t().room.reconnecting : clubTexts().scanToRead}</p>
        <div class="qr">
          <Qr url={`${linkTo(code)}/book`} />
        </div>
      </header>
      {latest === tonight && <Board title={t().book.tonight} period={tonight} />}
      <Board title={yearOf(latest)} period={yearOf(latest)} />
    </main>
  );
}
