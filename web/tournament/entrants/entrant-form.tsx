// An entrant's name and team: for entering, and for changing them.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { EntrantView } from "../../../shared/tournament/protocol.ts";
import { cleanName, fitsName } from "../../../shared/wire/name.ts";
import { t } from "../../texts/index.ts";
import { isolated, sentences } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { ActButton } from "../act-button.tsx";
import { useKnown, useTournament } from "../context.ts";
import { fitsTeam } from "./lengths.ts";

export interface Newcomer {
  name: string;
  team: string;
}

interface EntrantFormProps {
  initial: Newcomer;
  nameLabel: string;
  onSubmit: (typed: Newcomer) => void;
  /** The button that submits. */
  children: ComponentChildren;
}

export function EntrantForm({ initial, nameLabel, onSubmit, children }: EntrantFormProps) {
  const words = tournamentTexts();
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<"name" | "team">();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const [name, team] = [cleanName(typed.name), cleanName(typed.team)];
    const found = !name || !fitsName(name) ? "name" : fitsTeam(team) ? undefined : "team";
    setProblem(found);
    if (!found) onSubmit({ name, team });
  }
  return (
    <form class="column" onSubmit={submit}>
      <Field label={nameLabel} value={typed.name} onInput={(name) => setTyped({ ...typed, name })} />
      <Field label={words.people.teamIfAny} value={typed.team} onInput={(team) => setTyped({ ...typed, team })} />
      {problem && (
        <p class="problem" role="alert">
          {words.refusals[problem]}
        </p>
      )}
      {children}
    </form>
  );
}

/** Renaming and withdrawing, for that entrant or an organiser. */
export function EditEntrant({ entrant, onDone }: { entrant: EntrantView; onDone: () => void }) {
  const words = tournamentTexts().people;
  const { act, isLive } = useTournament();
  const { status, you, organiser } = useKnown();
  const { id, name, team, withdrawn } = entrant;
  const rename = async (typed: Newcomer) => (await act({ t: "rename", id, ...typed })) && onDone();
  const consequence = status.phase === "points" ? words.comesLast : words.goesOut;
  const label = status.round ? words.withdraw : words.remove;
  const ofOther = (status.round ? words.reallyWithdraw : words.reallyRemove)(isolated(name));
  return (
    <>
      {status.round && !organiser ? (
        <p>{words.askToRename}</p>
      ) : (
        <EntrantForm
          initial={{ name, team: team ?? "" }}
          nameLabel={id === you ? t().common.yourName : words.name}
          onSubmit={rename}
        >
          <Button resting={!isLive.value}>{words.save}</Button>
        </EntrantForm>
      )}
      {!withdrawn && (
        <ActButton
          look="danger"
          message={{ t: "withdraw", ids: [id] }}
          ask={{
            question: sentences(id === you ? words.reallyLeave : ofOther, status.round && consequence),
            answer: label,
          }}
          onDone={onDone}
        >
          {label}
        </ActButton>
      )}
      {withdrawn && organiser && (
        <ActButton message={{ t: "withdraw", ids: [id], withdrawn: false }} onDone={onDone}>
          {words.takeBack}
        </ActButton>
      )}
    </>
  );
}
