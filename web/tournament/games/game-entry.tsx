// Entering one game with real dice. Only those can be tapped whom the rules allow to have taken the next knock.
import type { ComponentChildren } from "preact";
import type { Rules } from "../../../shared/rules/index.ts";
import { nextKnock } from "../../../shared/tournament/games/halves.ts";
import { TOURNAMENT_LIMITS } from "../../../shared/tournament/limits.ts";
import type { GameResult } from "../../../shared/tournament/protocol.ts";
import type { PersonId } from "../../../shared/wire/identity.ts";
import { t } from "../../texts/index.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { Tally } from "../../ui/pieces/tally.tsx";
import { useNames } from "../context.ts";

interface GameEntryProps {
  number: number;
  rule: Rules["game"];
  players: PersonId[];
  /** What has been tapped so far. */
  draft: GameResult;
  onChange: (draft: GameResult) => void;
  resting?: boolean;
  onSave: (result: GameResult) => void;
  onCancel?: () => void;
  children?: ComponentChildren;
}

function questionFor(rule: Rules["game"], knocks: number): string {
  const words = tournamentTexts().entry;
  if (rule === "half") return words.whoLostGame;
  return rule === "final" && knocks === 2 ? words.whoLostFinal : words.whoLostHalf(knocks + 1);
}

function ShockOutCounter({ name, count, onChange }: { name: string; count: number; onChange: (to: number) => void }) {
  const words = tournamentTexts().entry;
  const isFull = count === TOURNAMENT_LIMITS.shockOuts;
  return (
    <li>
      <bdi>{name}</bdi>
      <IconButton repeats icon="fewer" label={words.fewer(name)} resting={!count} onClick={() => onChange(count - 1)} />
      <output>{count}</output>
      <IconButton repeats icon="more" label={words.more(name)} resting={isFull} onClick={() => onChange(count + 1)} />
    </li>
  );
}

export function GameEntry({
  number,
  rule,
  players,
  draft,
  onChange,
  resting,
  onSave,
  onCancel,
  children,
}: GameEntryProps) {
  const words = tournamentTexts();
  const nameOf = useNames();
  // Someone may have left the table since they were tapped.
  const isHere = (id: string) => players.some((player) => player === id);
  const halves = draft.halves.every(isHere) ? draft.halves : [];
  const { shockOuts } = draft;
  const setHalves = (to: PersonId[]) => onChange({ halves: to, shockOuts });
  const possible = nextKnock(rule, players, halves);
  const loser = possible.length === 0 ? halves.at(-1) : undefined;
  const thrown = Object.entries(shockOuts).filter(([id, count]) => count > 0 && isHere(id));
  return (
    <section class="game-entry" aria-label={words.table.game(number)}>
      <h3 aria-live="polite">
        <small>{words.table.game(number)}</small>
        {loser ? words.entry.loses(isolated(nameOf(loser))) : questionFor(rule, halves.length)}
      </h3>
      <div class="knock-takers">
        {players.map((id) => (
          <Button
            key={id}
            meaning={halves.length}
            pressed={id === loser || undefined}
            resting={!possible.includes(id)}
            onClick={() => setHalves([...halves, id])}
          >
            <bdi>{nameOf(id)}</bdi>
            {halves.includes(id) && <Tally count={halves.filter((taker) => taker === id).length} />}
          </Button>
        ))}
      </div>
      <details class="folded">
        <summary>{words.entry.shockOuts(thrown.reduce((sum, [, count]) => sum + count, 0))}</summary>
        <ul class="counters">
          {players.map((id) => (
            <ShockOutCounter
              key={id}
              name={nameOf(id)}
              count={shockOuts[id] ?? 0}
              onChange={(count) => onChange({ halves, shockOuts: { ...shockOuts, [id]: count } })}
            />
          ))}
        </ul>
      </details>
      <div class="row wrap">
        {onCancel && halves.length === 0 ? (
          <Button onClick={onCancel}>{t().common.cancel}</Button>
        ) : (
          <Button resting={halves.length === 0} onClick={() => setHalves(halves.slice(0, -1))}>
            {words.entry.undo}
          </Button>
        )}
        <Button
          look="main"
          resting={!loser || resting}
          onClick={() => onSave({ halves, shockOuts: Object.fromEntries(thrown) })}
        >
          {words.entry.save}
        </Button>
      </div>
      {children}
    </section>
  );
}
