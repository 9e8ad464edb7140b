// The slate of one period, and its picture to share.

import { useMemo, useState } from "preact/hooks";
import { gamesForRank, gamesIn, type Standing, standingsOf } from "../../../shared/book/standings.ts";
import { spacedCode } from "../../../shared/wire/code.ts";
import { linkTo } from "../../browser/router.ts";
import { language, t } from "../../texts/index.ts";
import { sentences } from "../../texts/sentences.ts";
import { Switch } from "../../ui/controls/controls.tsx";
import { useDraft } from "../../ui/controls/draft.ts";
import { SharePicture } from "../../ui/share/chalk-picture.tsx";
import { dayWriter, IN_FULL } from "../dates.ts";
import { useBook } from "../session.ts";
import { useFirst } from "../use-first.tsx";
import { kindOf } from "./periods.tsx";

const MOST_LINES = 24;

export const rankText = (rank: number | null): string => (rank === null ? "–" : `${rank}.`);

function Details({ standing: { share, ratio, knocks, shockOuts, safeRun } }: { standing: Standing }) {
  const words = t().book;
  const parts = [
    words.fairShare(share.toLocaleString(language.value, { maximumFractionDigits: share < 10 ? 2 : 1 })),
    words.ofShare(ratio.toLocaleString(language.value, { style: "percent" })),
    knocks > 0 && words.knocks(knocks),
    shockOuts > 0 && words.shockOuts(shockOuts),
    safeRun > 0 && words.safeRun(safeRun),
  ];
  return (
    <td colSpan={2}>
      {parts.filter(Boolean).map((part) => (
        <span key={part}>{part}</span>
      ))}
    </td>
  );
}

export function Slate({ standings, hasFigures }: { standings: Standing[]; hasFigures?: boolean }) {
  const { book, you } = useBook();
  const ownName = book.value?.people.find(({ id }) => id === you.value)?.name;
  const { shown, showAll } = useFirst(standings, MOST_LINES);
  return (
    <div class="slate">
      <table class="standings" aria-label={t().book.standings}>
        {shown.map((standing) => (
          <tbody key={standing.name} class={standing.name === ownName ? "own" : ""}>
            <tr>
              <th scope="rowgroup">
                {rankText(standing.rank)}&nbsp;<bdi>{standing.name}</bdi>
              </th>
              <td>{t().scores.lostOf(standing)}</td>
            </tr>
            {hasFigures && (
              <tr>
                <Details standing={standing} />
              </tr>
            )}
          </tbody>
        ))}
      </table>
      {showAll}
    </div>
  );
}

function ShareButton({ standings, period }: { standings: Standing[]; period: string }) {
  const { kinds, sharePicture } = t().book;
  const { code, title, showToast } = useBook();
  const picture = () => ({
    title: title.value ?? t().common.table(spacedCode(code)),
    subtitle: kindOf(period) === "evening" ? dayWriter(language.value, IN_FULL)(period) : period || kinds.allTime,
    lines: standings
      .slice(0, MOST_LINES)
      .map((line) => [`${rankText(line.rank)} ${line.name}`, t().scores.lostOf(line)]),
    link: `${linkTo(code)}/book`,
  });
  return (
    <SharePicture look="small" picture={picture} tell={showToast}>
      {sharePicture}
    </SharePicture>
  );
}

/** The games that count in a period, and what they add up to. */
export function useStandings(period: string) {
  const games = useBook().games.value;
  const [withBots, setWithBots] = useState(false);
  const sums = useMemo(() => {
    const counted = gamesIn(games, period, withBots);
    return { counted, standings: standingsOf(counted), hasBots: gamesIn(games, period, true).some(({ bots }) => bots) };
  }, [games, period, withBots]);
  return { ...sums, period, withBots, setWithBots };
}

export function Standings({ standings, period, hasBots, withBots, setWithBots }: ReturnType<typeof useStandings>) {
  const words = t().book;
  const needed = gamesForRank(standings);
  // It stays on from one period to the next.
  const [hasFigures = false, setHasFigures] = useDraft<boolean>("figures");
  return (
    <>
      {standings.length === 0 ? (
        <p class="slate empty">{words.noGames}</p>
      ) : (
        <Slate standings={standings} hasFigures={hasFigures} />
      )}
      {hasBots && <Switch label={words.withBots} checked={withBots} onChange={setWithBots} />}
      {standings.length > 0 && (
        <>
          <Switch label={words.figures} checked={hasFigures} onChange={setHasFigures} />
          <ShareButton standings={standings} period={period} />
          <p class="muted small-print">
            {sentences(needed > 1 && words.rankNeeds(needed), words.howRanked, hasFigures && words.aboutFigures)}
          </p>
        </>
      )}
    </>
  );
}
