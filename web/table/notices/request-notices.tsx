// What others ask of the reader: a place back, to be let in, or a seat.
import type { ClientMessage, TableView } from "../../../shared/protocol.ts";
import { RANGES } from "../../../shared/rules/index.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { isolated, nameIn } from "../../texts/sentences.ts";
import { Notice } from "../../ui/page/notice.tsx";
import { peopleIn, waitingToBeSeated } from "../seats/people.ts";
import { SendButton } from "../send-button.tsx";
import { checkOf, type NoticeContent } from "./place-notices.tsx";

function YesOrNo({ label, yes, no }: { label: string; yes: ClientMessage; no: ClientMessage }) {
  const { quiet, showToast } = useSession();
  function beQuiet() {
    if (!quiet.isOn.value) showToast(t().presence.quietNow);
    quiet.begin();
  }
  return (
    <>
      <SendButton look="smallMain" message={yes}>
        {label}
      </SendButton>
      <SendButton look="small" message={no} onDone={beQuiet}>
        {t().room.decline}
      </SendButton>
    </>
  );
}

function claimNotice(table: TableView, you: string, { id, name, seat }: TableView["claims"][number]): NoticeContent {
  const words = t().room;
  const holder = nameIn([...peopleIn(table), ...table.removed], seat);
  const answer = (approve: boolean): ClientMessage => ({ t: "answerClaim", id, seat, approve });
  return {
    key: `claim ${id} ${seat}`,
    stays: true,
    text:
      seat === you
        ? words.wantsYours(isolated(name), checkOf(id))
        : words.wantsPlace(isolated(name), holder, checkOf(id)),
    buttons: <YesOrNo label={words.approve} yes={answer(true)} no={answer(false)} />,
  };
}

function askingNotice({ seats }: TableView, { id, name, with: bringer }: TableView["asking"][number]): NoticeContent {
  const words = t().room;
  return {
    key: `asking ${id}`,
    stays: true,
    text: bringer ? t().presence.wantsToBring(nameIn(seats, bringer), isolated(name)) : words.wantsIn(isolated(name)),
    buttons: <YesOrNo label={words.letIn} yes={{ t: "admit", id }} no={{ t: "remove", id }} />,
  };
}

/** The requests that the reader must answer with yes or no, with the most urgent first. */
function useQuestions(table: TableView): NoticeContent[] {
  const { id, may } = useSession();
  const claims = table.claims.filter(({ approver }) => approver === id.value);
  return [
    ...claims.map((claim) => claimNotice(table, id.value, claim)),
    ...(may("admit") ? table.asking.map((asker) => askingNotice(table, asker)) : []),
  ];
}

/** Those that are shown over the table. Only one is shown at a time. */
export function useRequestNotices(table: TableView): NoticeContent[] {
  const words = t().room;
  const { id: you, may, quiet } = useSession();
  const questions = useQuestions(table);
  const waiting = may("admit") ? waitingToBeSeated(table).filter(({ id }) => id !== you.value) : [];
  const seatNotices = waiting.map(({ id, name }) => ({
    key: `waiting ${id}`,
    text: words.wantsSeat(isolated(name)),
    buttons: table.seats.length < RANGES.seats[1] && (
      <SendButton look="smallMain" message={{ t: "admit", id }}>
        {words.makeRoom}
      </SendButton>
    ),
  }));
  return quiet.isOn.value ? seatNotices : [...questions, ...seatNotices];
}

/** Those that wait under "Players": all after a "No", and claims that someone else was asked but the reader may decide. */
function useQuietRequests(table: TableView): NoticeContent[] {
  const { id, quiet } = useSession();
  const questions = useQuestions(table);
  const claims = table.claims.filter(({ others }) => others?.includes(id.value));
  return [...(quiet.isOn.value ? questions : []), ...claims.map((claim) => claimNotice(table, id.value, claim))];
}

/** The label of the way to "Players", which counts the requests that wait there. */
export function usePlayersLabel(table: TableView): string {
  const { length } = useQuietRequests(table);
  return length > 0 ? t().presence.playersWithRequests(length) : t().room.players;
}

export function QuietRequests({ table }: { table: TableView }) {
  const requests = useQuietRequests(table);
  return requests.length === 0 ? null : (
    <div class="quiet-requests">
      {requests.map(({ key, text, buttons }) => (
        <Notice key={key} text={text} stays>
          {buttons}
        </Notice>
      ))}
    </div>
  );
}
