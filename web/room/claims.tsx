import type { TableView } from "../../shared/protocol.ts";
import { inSentence, nameIn } from "../game/words.ts";
import { sends } from "../session/online.ts";
import { you } from "../session/session.ts";
import { more } from "../texts/more.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { sendsAndCloses } from "./menu.tsx";

export function ClaimChoice({ table }: { table: TableView }) {
  const people = new Map(
    [...table.seats, ...table.slate]
      .filter(({ id, bot }) => !bot && id !== you.value)
      .map(({ id, name }) => [id, name]),
  );
  return (
    <div class="column">
      <p>{people.size > 0 ? more().claimText : more().nobodyToClaim}</p>
      {[...people].map(([id, name]) => (
        <Button key={id} onClick={sendsAndCloses({ t: "claim", id })}>
          {name}
        </Button>
      ))}
    </div>
  );
}

/** Shown to both sides of a claim, so that the approver can tell their friend's request from a stranger's. */
const checkOf = (id: string): string => id.slice(0, 3).toUpperCase();

export function Claim({ table, claim }: { table: TableView; claim: TableView["claims"][number] }) {
  const words = more();
  const { id, seat, approver } = claim;
  const known = [
    ...table.seats,
    ...table.waiting,
    ...table.slate,
    { id: table.host ?? "", name: table.hostName ?? "" },
  ];
  if (id === you.value) {
    const text = words.asked(nameIn(known, approver) || undefined, checkOf(id));
    return <Notice text={text} onClose={sends({ t: "claim", id: null })} />;
  }
  const name = inSentence(claim.name);
  const text =
    seat === you.value ? words.wantsYours(name, checkOf(id)) : words.wantsPlace(name, nameIn(known, seat), checkOf(id));
  return (
    <Notice text={text} action={words.approve} onAction={sends({ t: "answerClaim", id, seat, approve: true })}>
      <Button class="button small" onClick={sends({ t: "answerClaim", id, seat, approve: false })}>
        {words.decline}
      </Button>
    </Notice>
  );
}
