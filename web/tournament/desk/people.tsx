// The desk's list of entrants, in the order in which they entered.
import { useState } from "preact/hooks";
import type { EntrantView, TournamentState } from "../../../shared/tournament/protocol.ts";
import { t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/controls.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { ActButton } from "../act-button.tsx";
import { useKnown, useTournament } from "../context.ts";
import { EditEntrant } from "../entrants/entrant-form.tsx";
import { NamePicker } from "../entrants/name-picker.tsx";
import { matching } from "../entrants/search.ts";
import { Sheet } from "../frames.tsx";
import { tableNumbers } from "../games/seating.ts";
import { inRow } from "../words.ts";

const SHOWN_AT_FIRST = 60;
/** A shorter list needs no search. */
const SEARCHED_FROM = 12;

export function EntrantSheet({ state, id, onClose }: { state: TournamentState; id: string; onClose: () => void }) {
  const words = tournamentTexts();
  const { act } = useTournament();
  const [isSwapping, setSwapping] = useState(false);
  const entrant = state.entrants.find((each) => each.id === id);
  if (!entrant) return null;
  const numbers = tableNumbers(state);
  const canMove = ({ id, withdrawn }: EntrantView) => {
    const table = state.rounds.at(-1)?.tables[(numbers.get(id) ?? 0) - 1];
    return !withdrawn && table?.games.length === 0 && !table.closed;
  };
  const partners = state.entrants.filter((other) => canMove(other) && numbers.get(other.id) !== numbers.get(id));
  const placeOf = ({ id, team }: EntrantView) => inRow(words.table.numbered(numbers.get(id) ?? 0), team);
  const swap = async (other: EntrantView) => (await act({ t: "swap", a: id, b: other.id })) && onClose();
  return (
    <Sheet title={isSwapping ? words.people.swapWhom(entrant.name) : entrant.name} onClose={onClose}>
      {isSwapping ? (
        <NamePicker entrants={partners} remarkOn={placeOf} onPick={swap} />
      ) : (
        <>
          {canMove(entrant) && partners[0] && <Button onClick={() => setSwapping(true)}>{words.people.swap}</Button>}
          <EditEntrant entrant={entrant} onDone={onClose} />
        </>
      )}
    </Sheet>
  );
}

interface SelectingProps {
  found: EntrantView[];
  selected: ReadonlySet<string>;
  onChange: (selected: ReadonlySet<string> | undefined) => void;
}

/** Made-up names come in one run, so the first of them and "all after it" catches them. */
function Selecting({ found, selected, onChange }: SelectingProps) {
  const words = tournamentTexts().people;
  const hasBegun = useKnown().status.round !== null;
  const first = found.findIndex(({ id }) => selected.has(id));
  const selectFrom = (start: number) => onChange(new Set([...selected, ...found.slice(start).map(({ id }) => id)]));
  const [label, question] = hasBegun
    ? [words.withdrawMany, words.reallyWithdrawMany]
    : [words.removeMany, words.reallyRemoveMany];
  return (
    <div class="row wrap selecting">
      <Button look="small" onClick={() => selectFrom(Math.max(0, first))}>
        {first < 0 ? words.selectAll : words.selectFollowing}
      </Button>
      <ActButton
        look="danger"
        class="small"
        meaning="withdraw"
        resting={selected.size === 0}
        message={{ t: "withdraw", ids: [...selected] }}
        ask={{ question: question(selected.size), answer: label(selected.size) }}
        onDone={() => onChange(undefined)}
      >
        {label(selected.size)}
      </ActButton>
      <Button look="small" onClick={() => onChange(undefined)}>
        {t().common.cancel}
      </Button>
    </div>
  );
}

export function People({ state, onOpen }: { state: TournamentState; onOpen: (id: string) => void }) {
  const words = tournamentTexts();
  const { act, isLive } = useTournament();
  const { desk } = useKnown();
  const [typed, setTyped] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  /** Undefined unless several are being chosen. */
  const [selected, setSelected] = useState<ReadonlySet<string>>();
  const found = matching(state.entrants, typed);
  const numbers = tableNumbers(state);
  const absent = new Set(desk.absent);
  const toggle = (id: string) =>
    setSelected(new Set(selected?.has(id) ? [...selected].filter((other) => other !== id) : [...(selected ?? []), id]));

  function remarkOn({ id, team, withdrawn }: EntrantView): string {
    const number = numbers.get(id);
    const place = withdrawn ? words.results.withdrawn : number !== undefined && words.table.numbered(number);
    return inRow(team, place, absent.has(id) && words.table.absent);
  }
  return (
    <>
      {state.rounds.length === 0 && (
        <Switch
          label={words.people.lock}
          checked={state.locked}
          resting={!isLive.value}
          onChange={(locked) => act({ t: "lock", locked })}
        />
      )}
      {(state.entrants.length >= SEARCHED_FROM || typed) && (
        <Field label={words.people.search} value={typed} onInput={setTyped} />
      )}
      {selected && <Selecting found={found} selected={selected} onChange={setSelected} />}
      {!selected && found.length > 1 && (
        <Button look="link" onClick={() => setSelected(new Set())}>
          {words.people.selectSeveral}
        </Button>
      )}
      {found.length === 0 && <p class="muted">{typed ? words.people.nobody : words.people.nobodyYet}</p>}
      <ul class="entrants">
        {found.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((entrant) => (
          <li key={entrant.id}>
            <Button
              look="none"
              pressed={selected?.has(entrant.id)}
              onClick={() => (selected ? toggle : onOpen)(entrant.id)}
            >
              <bdi>{entrant.name}</bdi> <small dir="auto">{remarkOn(entrant)}</small>
            </Button>
          </li>
        ))}
      </ul>
      {!showsAll && found.length > SHOWN_AT_FIRST && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {t().home.showAll(found.length)}
        </Button>
      )}
    </>
  );
}
