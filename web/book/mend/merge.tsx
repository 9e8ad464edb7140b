// The host makes one person of two.
import { useState } from "preact/hooks";
import type { Named } from "../../../shared/protocol.ts";
import { t } from "../../texts/index.ts";
import { isolated } from "../../texts/sentences.ts";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { useBook } from "../session.ts";
import { PersonChoice } from "./person-choice.tsx";

export function Merge() {
  const words = t().book;
  const { people: regulars, act } = useBook();
  const [ids, setIds] = useState({ id: "", into: "" });
  const [sent, setSent] = useState<[Named, Named]>();
  const people = regulars.value.filter((person): person is Named => person.id !== undefined);
  const byId = (wanted: string) => people.find(({ id }) => id === wanted);
  const [source, target] = [byId(ids.id), byId(ids.into)];
  const pair = source && target && source !== target ? ([source, target] as [Named, Named]) : undefined;
  const namesOf = ([one, other]: [Named, Named]) => [isolated(one.name), isolated(other.name)] as const;

  async function merge() {
    if (!(await act({ t: "merge", ...ids }))) return;
    setSent(pair);
    setIds({ id: "", into: "" });
  }
  return (
    <>
      <p class="muted">{words.mergeText}</p>
      <PersonChoice label={words.mergeFrom} people={people} chosen={source} onChange={(id) => setIds({ ...ids, id })} />
      <PersonChoice
        label={words.mergeInto}
        people={people.filter((person) => person !== source)}
        chosen={pair && target}
        onChange={(into) => setIds({ ...ids, into })}
      />
      <ConfirmButton
        resting={!pair}
        ask={pair && { question: words.reallyMerge(...namesOf(pair)), answer: words.merge }}
        onClick={merge}
      >
        {words.merge}
      </ConfirmButton>
      <p role="status">{sent?.some(({ id }) => !byId(id)) && words.merged(...namesOf(sent))}</p>
    </>
  );
}
