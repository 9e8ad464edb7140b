// The stake and the host's note. Each is sent in every pause of typing, because on a phone a tap on "Start" may leave the focus in it.

import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { Settings } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { fieldProblem } from "../texts/field-problem.ts";
import { t } from "../texts/index.ts";
import { Choice } from "../ui/controls/controls.tsx";
import { useDraft } from "../ui/controls/draft.ts";
import { useTimer } from "../ui/timer.ts";
import type { Changes } from "./changes.ts";

/** In milliseconds. */
const PAUSE = 800;

/** A field for one of the table's texts, of which `confirmed` is what the table has now. */
function useTextField(setting: "note" | "stake", confirmed: string, changes: Changes) {
  const isLive = useSession().isLive.value;
  /** Undefined while the field shows the table's own text. */
  const [typed, setTyped] = useDraft(setting);
  const [isFocused, setFocused] = useState(false);
  const read = v.safeParse(Settings.entries[setting], typed ?? confirmed);
  const cleaned = read.success ? read.output : undefined;
  const isSaved = cleaned === confirmed;
  const send = () => cleaned !== undefined && !isSaved && changes.send({ [setting]: cleaned });

  const isSettled = isSaved && !isFocused;
  useEffect(() => void (isSettled && typed !== undefined && setTyped(undefined)), [isSettled, typed]);
  useTimer(!isSettled && PAUSE, send, [typed, confirmed, isFocused, isLive]);

  // Back closes the sheet without taking the focus out of the field first.
  const sendLast = useRef(send);
  sendLast.current = send;
  useEffect(() => () => void sendLast.current(), []);

  function leave() {
    setFocused(false);
    send();
  }

  return {
    isSaved,
    problem: !read.success && fieldProblem(setting),
    replace(text: string) {
      if (changes.send({ [setting]: text })) setTyped(undefined);
    },
    field: {
      id: `table-${setting}`,
      dir: "auto",
      value: typed ?? confirmed,
      "aria-invalid": !read.success,
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setTyped(currentTarget.value),
      onFocus: () => setFocused(true),
      onBlur: leave,
    } as const,
  };
}

export function NoteField({ note, changes }: { note: string; changes: Changes }) {
  const words = t().rules;
  const { field, problem, isSaved } = useTextField("note", note, changes);
  return (
    <div class="field">
      <label for={field.id}>{words.noteHint}</label>
      <textarea {...field} rows={4} placeholder={words.noteExample} />
      <p class="problem" role="alert">
        {problem}
      </p>
      {!problem && <small>{isSaved ? note && words.noteSaved : words.noteUnsaved}</small>}
    </div>
  );
}

export function StakeField({ stake, changes }: { stake: string; changes: Changes }) {
  const words = t().rules.stake;
  const { field, problem, replace } = useTextField("stake", stake, changes);
  return (
    <div class="field stake-field">
      <label for={field.id}>{words.label}</label>
      <input {...field} placeholder={words.placeholder} autocomplete="off" autocapitalize="none" />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Choice
        label={words.suggest}
        value={stake}
        values={[...words.suggestions, ""]}
        text={(suggestion) => suggestion || words.none}
        resting={!changes.isLive.value}
        onChange={replace}
      />
    </div>
  );
}
