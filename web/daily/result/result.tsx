import "./result.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type DailyTurn, playDay } from "../../../shared/odds/daily/turn.ts";
import { attemptOn, runOfDays } from "../../browser/attempts.ts";
import { load, save } from "../../browser/saved.ts";
import { useToday } from "../../browser/use-today.ts";
import { OpenTable } from "../../start/open-table.tsx";
import { dailyTexts } from "../../texts/daily.ts";
import { language, t } from "../../texts/index.ts";
import { sentences } from "../../texts/sentences.ts";
import { Link } from "../../ui/controls/link.tsx";
import { isTooLong } from "../../ui/controls/name-form.tsx";
import { Face, type Mood } from "../../ui/pieces/face.tsx";
import { Squares } from "../../ui/pieces/squares.tsx";
import { ShareLink } from "../../ui/share/share-link.tsx";
import { ownFace } from "../attempt.ts";
import { type Friend, friendsOn } from "../friends.ts";
import { type Entry, linkFor } from "../link.ts";
import { countBest, countOut, labelOf, sharedLine } from "../words.ts";
import { Standings, TurnByTurn } from "./comparison.tsx";
import { EarlierDays } from "./earlier-days.tsx";

/** By the number of best choices. */
const MOODS: Mood[] = ["beaten", "stunned", "worried", "calm", "sure", "gloating"];

/** Getting out this many times more or less often than the choices deserved is worth a word. */
const NOTABLE_LUCK = 0.75;

function SkillAndLuck({ turns }: { turns: DailyTurn[] }) {
  const words = dailyTexts();
  const luck = turns.reduce((sum, turn) => sum + turn.luck, 0);
  const kind = Math.abs(luck) < NOTABLE_LUCK ? "even" : luck > 0 ? "good" : "bad";
  return (
    <dl class="slate skill-and-luck">
      <div>
        <dt>{words.skill}</dt>
        <dd>{words.best(countBest(turns))}</dd>
        <dd>
          <Squares grades={turns.map(({ grade }) => grade)} />
        </dd>
      </div>
      <div>
        <dt>{words.luck}</dt>
        <dd>{t().home.daily.out(countOut(turns))}</dd>
        <dd class="muted">{words.lucks[kind]}</dd>
      </div>
    </dl>
  );
}

/** Someone who has no name yet may give one, so that their friends can tell whose result it is. */
function Share({ day, own }: { day: string; own: Friend }) {
  const words = dailyTexts();
  const [hadName] = useState(own.name !== "");
  const [name, setName] = useState(own.name);
  const entry: Entry = { ...own, name };
  const [text, url] = [sharedLine(day, own.turns), linkFor(location.origin, day, entry, language.value)];
  function rename(typed: string) {
    setName(typed);
    if (!isTooLong(typed.trim())) save("name", typed.trim());
  }
  return (
    <div class="share">
      {!hadName && (
        <input
          value={name}
          aria-label={words.nameForLink}
          placeholder={words.nameForLink}
          aria-invalid={isTooLong(name.trim())}
          dir="auto"
          autocomplete="nickname"
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
      )}
      {isTooLong(name.trim()) && (
        <p class="problem" role="alert">
          {t().common.errors.name}
        </p>
      )}
      <ShareLink
        url={url}
        text={text}
        labels={{ share: t().common.share, copy: words.copy }}
        copiesText
        isOneButton
        isMain
      />
    </div>
  );
}

/** What comes next: tomorrow's five, or today's after an earlier day. */
function Outlook({ day, today }: { day: string; today: string }) {
  const words = dailyTexts();
  if (!attemptOn(today)?.score) {
    return (
      <Link to={`/daily/${today}`} class="button">
        {words.todays}
      </Link>
    );
  }
  const run = runOfDays(today);
  const counts = attemptOn(day)?.isInTime;
  return <p>{sentences(counts ? run > 1 && `${t().home.daily.run(run)}.` : words.noRun, words.tomorrow)}</p>;
}

export function Result({ day, children }: { day: string; children: ComponentChildren }) {
  const today = useToday();
  const { mark = "", rolls = [] } = attemptOn(day) ?? {};
  const own: Friend = { mark, name: load("name") ?? "", face: ownFace(), rolls, turns: playDay(day, rolls) };
  const friends = friendsOn(day);
  const best = countBest(own.turns);
  return (
    <main class="daily-result">
      <div class="score">
        <header>
          <Face face={own.face} mood={MOODS[best]} />
          <h1>
            <small>
              {t().home.daily.title} {labelOf(day)}
            </small>
            {dailyTexts().headlines[best]}
          </h1>
        </header>
        <SkillAndLuck turns={own.turns} />
        {children}
        <Share day={day} own={own} />
        {friends.length > 0 && <Standings own={own} friends={friends} />}
        <OpenTable />
        <Outlook day={day} today={today} />
      </div>
      <TurnByTurn own={own} friends={friends} />
      <footer>
        <EarlierDays today={today} />
        <Link to="/">{t().common.home}</Link>
      </footer>
    </main>
  );
}
