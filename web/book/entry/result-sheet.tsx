// The sheet in which a game is entered or corrected: its players, its loser, its date and its counts.
import { useState } from "preact/hooks";
import { dayAt, eveningAt, FIRST_YEAR, isDay } from "../../../shared/book/days.ts";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import type { Sent } from "../../../shared/protocol.ts";
import { language, t } from "../../texts/index.ts";
import { mendingTexts } from "../../texts/mending.ts";
import { Button } from "../../ui/controls/button.tsx";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { dayWriter, WITH_WEEKDAY } from "../dates.ts";
import type { ListedGame, Regular } from "../listing.ts";
import { useBook } from "../session.ts";
import { EntryPlayers } from "./entry-players.tsx";

const COUNTED = ["knocks", "shockOuts"] as const;
const COUNTS = Array.from({ length: 10 }, (_, count) => count);

/** By name. */
type Counts = Map<string, Record<(typeof COUNTED)[number], number>>;

const countsOf = (counts: Counts, name: string) => counts.get(name) ?? { knocks: 0, shockOuts: 0 };

function Extras({
  players,
  counts,
  onChange,
}: {
  players: Regular[];
  counts: Counts;
  onChange: (counts: Counts) => void;
}) {
  const words = t().book;
  const { columns } = t().scores;
  return (
    <details class="folded">
      <summary>{words.extras}</summary>
      <table class="extras">
        <thead>
          <tr>
            <td />
            {COUNTED.map((what) => (
              <th key={what} scope="col">
                {columns[what]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map(({ name }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {COUNTED.map((what) => (
                <td key={what}>
                  <select
                    aria-label={`${columns[what]}: ${name}`}
                    value={countsOf(counts, name)[what]}
                    onChange={({ currentTarget }) =>
                      onChange(
                        new Map(counts).set(name, { ...countsOf(counts, name), [what]: Number(currentTarget.value) }),
                      )
                    }
                  >
                    {[...new Set([...COUNTS, countsOf(counts, name)[what]])].map((count) => (
                      <option key={count}>{count}</option>
                    ))}
                  </select>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export type Result = Pick<Sent<"enter">, "day" | "players" | "loser">;

interface ResultSheetProps {
  players: Regular[];
  /** The game that is being corrected. Without one, the date is tonight's. */
  game?: ListedGame;
  /** Another date that takes only a tap, for entering an earlier evening game by game. */
  recentDay?: string;
  confirm: string;
  isSending?: boolean;
  problem?: string;
  onPlayers: (players: Regular[]) => void;
  onConfirm: (result: Result) => void;
  onClose: () => void;
}

export function ResultSheet(props: ResultSheetProps) {
  const { players, game, recentDay, onClose } = props;
  const words = t().book;
  const { timeZone, now } = useBook();
  const [isChoosing, setChoosing] = useState(players.length < BOOK_LIMITS.players[0]);
  const [tapped, setTapped] = useState(game?.loser);
  const [counts, setCounts] = useState<Counts>(new Map(game?.players.map(({ name, ...counted }) => [name, counted])));
  const [chosenDay, setChosenDay] = useState(game?.day);
  const tonight = () => eveningAt(now(), timeZone.value);
  const day = chosenDay ?? tonight();
  const loser = players.find(({ name }) => name === tapped)?.name;
  const today = dayAt(now(), timeZone.value);
  const dayProblem = !isDay(day) ? words.noDay : day > today && t().common.errors.future;
  const problem = dayProblem || props.problem;

  function confirm() {
    const listed = players.map((player) => ({ ...player, ...countsOf(counts, player.name) }));
    // The sheet may have been open since last night.
    if (loser) props.onConfirm({ day: chosenDay ?? tonight(), players: listed, loser });
  }

  const title = isChoosing ? words.whoPlays : words.whoLost;
  return (
    <Dialog class="sheet entry" label={title} onClose={onClose}>
      <div class="sheet-top">
        <h2>{title}</h2>
        <IconButton icon="close" label={t().common.close} onClick={onClose} />
      </div>
      {isChoosing ? (
        <div class="sheet-body">
          <EntryPlayers players={players} onChange={props.onPlayers} onDone={() => setChoosing(false)} />
        </div>
      ) : (
        <>
          <div class="sheet-body column">
            <div class="losers">
              {players.map(({ name }) => (
                <Button key={name} pressed={name === loser} onClick={() => setTapped(name)}>
                  <bdi>{name}</bdi>
                </Button>
              ))}
            </div>
            <div class="row wrap">
              <Button look="small" onClick={() => setChoosing(true)}>
                {words.changePlayers}
              </Button>
              <input
                type="date"
                class={day === tonight() ? "" : "other-day"}
                aria-label={words.date}
                aria-invalid={Boolean(dayProblem)}
                value={day}
                min={`${FIRST_YEAR}-01-01`}
                max={today}
                onChange={({ currentTarget: { value } }) => setChosenDay(value === tonight() ? undefined : value)}
              />
              {recentDay && (
                <Button
                  look="small"
                  pressed={day === recentDay}
                  onClick={() => setChosenDay(day === recentDay ? undefined : recentDay)}
                >
                  {mendingTexts().againOn(dayWriter(language.value, WITH_WEEKDAY)(recentDay))}
                </Button>
              )}
            </div>
            {problem && (
              <p class="problem" role="alert">
                {problem}
              </p>
            )}
            <Extras players={players} counts={counts} onChange={setCounts} />
          </div>
          <div class="sheet-foot">
            <Button look="main" resting={!loser || Boolean(dayProblem) || props.isSending} onClick={confirm}>
              {props.confirm}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
