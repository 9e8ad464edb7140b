// Choosing who is playing with real dice.

import { useState } from "preact/hooks";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import { foldName } from "../../../shared/book/people.ts";
import { cleanName, fitsName } from "../../../shared/wire/name.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useDraft } from "../../ui/controls/draft.ts";
import type { Regular } from "../listing.ts";
import { useBook } from "../session.ts";

/** Anyone who has not played for longer is found by typing their name. */
const MOST_OFFERED = 24;

const [FEWEST, MOST] = BOOK_LIMITS.players;

const isSame = (one: Regular, other: Regular): boolean => foldName(one.name) === foldName(other.name);

interface EntryPlayersProps {
  players: Regular[];
  onChange: (players: Regular[]) => void;
  onDone: () => void;
}

export function EntryPlayers({ players, onChange, onDone }: EntryPlayersProps) {
  const words = t().book;
  const people = useBook().people.value;
  const [typed = "", setTyped] = useDraft("guest");
  const [problem, setProblem] = useState("");
  const regulars = people.slice(0, MOST_OFFERED);
  const offered = [...regulars, ...players.filter((player) => !regulars.some((person) => isSame(person, player)))];
  const isChosen = (person: Regular) => players.some((player) => isSame(player, person));

  /** False if that would be too many. */
  function change(next: Regular[]): boolean {
    const fits = next.length <= MOST;
    setProblem(fits ? "" : words.playerCount(FEWEST, MOST));
    if (fits) onChange(next);
    return fits;
  }

  const toggle = (person: Regular) =>
    change(isChosen(person) ? players.filter((player) => !isSame(player, person)) : [...players, person]);

  /** Gives the players with the name that is typed, or undefined if it cannot be added. */
  function addTyped(): Regular[] | undefined {
    const name = cleanName(typed);
    if (!name) return players;
    if (!fitsName(name)) return void setProblem(t().common.errors.name);
    const person = people.find((known) => isSame(known, { name })) ?? { name };
    const next = isChosen(person) ? players : [...players, person];
    if (!change(next)) return undefined;
    setTyped("");
    return next;
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    addTyped();
  }

  function done() {
    const chosen = addTyped();
    if (!chosen) return;
    if (chosen.length < FEWEST) setProblem(words.playerCount(FEWEST, MOST));
    else onDone();
  }

  return (
    <div class="column">
      <div class="choice regulars">
        {offered.map((person) => (
          <Button key={person.name} look="none" pressed={isChosen(person)} onClick={() => toggle(person)}>
            <bdi>{person.name}</bdi>
          </Button>
        ))}
      </div>
      <form class="one-line" onSubmit={submit}>
        <input
          value={typed}
          aria-label={words.guestName}
          placeholder={words.guestName}
          autocomplete="off"
          autocapitalize="words"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button>{words.addGuest}</Button>
      </form>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button look="main" onClick={done}>
        {words.playersChosen}
      </Button>
    </div>
  );
}
