// The organiser types one name or pastes a whole list, and sees what was understood before anyone is added.
import { useMemo, useState } from "preact/hooks";
import { TOURNAMENT_LIMITS } from "../../../shared/tournament/limits.ts";
import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { ColumnChooser } from "../../ui/controls/column-chooser.tsx";
import { Choice } from "../../ui/controls/controls.tsx";
import { useDraft } from "../../ui/controls/draft.ts";
import { useTournament } from "../context.ts";
import { groupsOf } from "../groups.ts";
import { PASTE_LIMITS, peopleIn, ROLES, type Role, readPasted, repeatsIn } from "./pasted-list.ts";

const ANSWERS = ["same", "other"] as const;
type Answer = (typeof ANSWERS)[number];

const ROWS_AS_EXAMPLES = 100;

export function AddPeople({ state, onDone }: { state: TournamentState; onDone: () => void }) {
  const words = tournamentTexts().adding;
  const { act, isLive } = useTournament();
  const [text = "", setText] = useDraft("entrants");
  const [chosenRoles, setRoles] = useState<Role[]>();
  /** About the names that stand twice, by their position in the list. */
  const [answers, setAnswers] = useState<Record<number, Answer>>({});
  /** The entrants as they were when the button was pressed, for as long as the list is being sent. */
  const [before, setBefore] = useState<TournamentState["entrants"]>();
  const list = useMemo(() => readPasted(text.slice(0, PASTE_LIMITS.characters)), [text]);
  const isTooLong = text.length > PASTE_LIMITS.characters || list.rows.length > PASTE_LIMITS.rows;
  const roles = chosenRoles?.length === list.roles.length ? chosenRoles : list.roles;
  const people = useMemo(() => (isTooLong ? [] : peopleIn(list.rows, roles)), [list, roles]);
  const entrants = before ?? state.entrants;
  const isRepeat = repeatsIn(
    people,
    entrants.map(({ name }) => name),
  );
  const repeats = [...people.entries()].filter(([at]) => isRepeat[at]);
  const unanswered = repeats.filter(([at]) => !answers[at]);
  const wanted = people.filter((_, at) => !isRepeat[at] || answers[at] === "other");
  const room = TOURNAMENT_LIMITS.entrants.real - entrants.length;
  const objection = isTooLong ? words.tooLong : wanted.length > room && words.roomFor(room);
  const answerAll = (answer: Answer) =>
    setAnswers({ ...Object.fromEntries(repeats.map(([at]) => [at, answer])), ...answers });

  /** Adding cannot be repeated safely. So after a failure the list stays, and those who got in show as repeats. */
  async function add() {
    setBefore(entrants);
    let isDone = true;
    for (const part of groupsOf(wanted, TOURNAMENT_LIMITS.added)) {
      isDone &&= await act({ t: "add", entrants: part.map(({ name, team }) => ({ name, team })) });
    }
    setBefore(undefined);
    setAnswers({});
    if (!isDone) return;
    setText(undefined);
    onDone();
  }

  return (
    <>
      <label class="field">
        {words.paste}
        <textarea
          rows={5}
          dir="auto"
          value={text}
          placeholder={words.example}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setAnswers({});
          }}
        />
      </label>
      {state.rounds.length > 0 && <p class="muted">{words.late}</p>}
      {list.rows.some(({ cells }) => cells.slice(1).some(Boolean)) && (
        <ColumnChooser
          headings={list.headings}
          rows={list.rows.slice(0, ROWS_AS_EXAMPLES).map(({ cells }) => cells)}
          chosen={roles}
          roles={ROLES}
          text={(role) => words.roles[role]}
          onChange={(changed) => {
            setRoles(changed);
            setAnswers({});
          }}
        />
      )}
      {list.leftOut[0] && <p class="muted">{words.leftOut(list.leftOut.slice(0, 5).join(" · "))}</p>}
      {unanswered.length > 2 && (
        <div class="row wrap">
          {ANSWERS.map((answer) => (
            <Button key={answer} look="small" onClick={() => answerAll(answer)}>
              {words.all[answer](unanswered.length)}
            </Button>
          ))}
        </div>
      )}
      {repeats.slice(0, TOURNAMENT_LIMITS.entrants.real).map(([at, { name, team }]) => (
        <Choice
          key={at}
          label={words.twice(isolated(team ? `${name} (${team})` : name))}
          value={answers[at]}
          values={ANSWERS}
          text={(answer) => words.answers[answer]}
          onChange={(answer) => setAnswers({ ...answers, [at]: answer })}
        />
      ))}
      {objection && (
        <p class="problem" role="alert">
          {objection}
        </p>
      )}
      <Button
        look="main"
        meaning="add"
        resting={Boolean(objection || before || unanswered[0]) || wanted.length === 0 || !isLive.value}
        onClick={add}
      >
        {unanswered[0] ? words.answerFirst : words.add(wanted.length)}
      </Button>
      <ol class="pasted" aria-label={words.understood}>
        {wanted.slice(0, room).map(({ name, team, wholeName }, at) => (
          <li key={at}>
            <bdi>{name}</bdi> <small dir="auto">{team}</small> {wholeName && <em>{words.shortened}</em>}
          </li>
        ))}
      </ol>
    </>
  );
}
