// Getting a seat back in another browser: asking for it, and answering someone who asks.
import type { TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { isolated, nameIn } from "../texts/sentences.ts";
import { iconProps } from "../ui/icon-button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useRoom, useSheetOpener } from "./context.ts";
import { SendButton } from "./send-button.tsx";

const othersAt = ({ seats, slate }: TableView, you: string) =>
  [...seats, ...slate].filter(({ id, bot }) => !bot && id !== you);

export function ClaimChoice({ table }: { table: TableView }) {
  const close = useSheetOpener()(null);
  const people = new Map(othersAt(table, useSession().id.value).map(({ id, name }) => [id, name]));
  return (
    <div class="column">
      <p>{people.size > 0 ? t().room.claimText : t().room.nobodyToClaim}</p>
      {[...people].map(([id, name]) => (
        <SendButton key={id} message={{ t: "claim", id }} onSent={close}>
          {name}
        </SendButton>
      ))}
    </div>
  );
}

/** Offers their old seat to a newcomer who has typed a name that someone here has already. */
export function Namesake({ table }: { table: TableView }) {
  const { id, ownSeat } = useSession();
  const { typedName } = useRoom();
  const isTyped = ({ name }: { name: string }) => name.toLowerCase() === typedName?.toLowerCase();
  const isNew = !(ownSeat.value && isTyped(ownSeat.value)) && table.claims.length === 0;
  const namesake = isNew && othersAt(table, id.value).find(isTyped);
  return namesake ? (
    <Notice text={t().room.areYou(isolated(namesake.name))}>
      <SendButton look="smallMain" message={{ t: "claim", id: namesake.id }}>
        {t().common.seatBack}
      </SendButton>
    </Notice>
  ) : null;
}

/** Shown to both sides of a claim, so that the approver can tell their friend's request from a stranger's. */
const checkOf = (id: string): string => id.slice(0, 3).toUpperCase();

export function Claim({ table, claim }: { table: TableView; claim: TableView["claims"][number] }) {
  const words = t().room;
  const you = useSession().id.value;
  const { id, seat, approver } = claim;
  const known = [
    ...table.seats,
    ...table.waiting,
    ...table.slate,
    { id: table.host ?? "", name: table.hostName ?? "" },
  ];
  if (id === you) {
    return (
      <Notice stays text={words.asked(nameIn(known, approver) || undefined, checkOf(id))}>
        <SendButton {...iconProps("close", t().common.cancel)} message={{ t: "claim", id: null }} />
      </Notice>
    );
  }
  const name = isolated(claim.name);
  const text =
    seat === you ? words.wantsYours(name, checkOf(id)) : words.wantsPlace(name, nameIn(known, seat), checkOf(id));
  return (
    <Notice stays text={text}>
      <SendButton look="smallMain" message={{ t: "answerClaim", id, seat, approve: true }}>
        {words.approve}
      </SendButton>
      <SendButton look="small" message={{ t: "answerClaim", id, seat, approve: false }}>
        {words.decline}
      </SendButton>
    </Notice>
  );
}
