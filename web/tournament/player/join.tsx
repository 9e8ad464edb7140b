// Entering oneself. Once the list is closed this asks the organiser, for as long as the page stays open.
import { useEffect, useState } from "preact/hooks";
import type { EntrantView, Settings, Status } from "../../../shared/tournament/protocol.ts";
import { load, save } from "../../browser/saved.ts";
import { t } from "../../texts/index.ts";
import { isolated, sentences } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useKnown, useTournament } from "../context.ts";
import { EntrantForm, type Newcomer } from "../entrants/entrant-form.tsx";
import { namesakesOf } from "../entrants/search.ts";
import { inRow, requestNumber } from "../words.ts";

/** Someone can enter only while the first round, or another points round, is still to be drawn. */
export const canEnter = ({ rounds }: Settings, { round }: Status): boolean => !round || round.number < rounds;

const MOST_NAMESAKES = 5;

/** Someone whose name is on the list already may have been entered by the organiser. */
function AreYou({
  namesakes,
  onYes,
  onNo,
}: {
  namesakes: EntrantView[];
  onYes: (id: string) => void;
  onNo: () => void;
}) {
  const words = tournamentTexts().player;
  const [only, second] = namesakes.map(({ name, team }) => isolated(team ? `${name} (${team})` : name));
  return (
    <section class="asked-back" role="alert">
      <h2>{second ? words.areYouOneOf : words.areYou(only ?? "")}</h2>
      {namesakes.map(({ id, name, team }) => (
        <Button key={id} look="main" onClick={() => onYes(id)}>
          {second ? <bdi>{inRow(name, team)}</bdi> : words.thatIsMe}
        </Button>
      ))}
      <Button onClick={onNo}>{words.someoneElse}</Button>
    </section>
  );
}

/** `onFound` is called if they turn out to be on the list already. */
export function Join({ onFound }: { onFound?: () => void }) {
  const words = tournamentTexts().player;
  const { request, isLive, failure, declined, follow, follows, refreshState } = useTournament();
  const { status, organiser, settings } = useKnown();
  const [doubt, setDoubt] = useState<{ typed: Newcomer; namesakes: EntrantView[] }>();
  /** It is sent again on every new connection, since the desk sees a request only while its socket is open. */
  const [wanted, setWanted] = useState<Newcomer & { declinedBefore: number }>();
  const [isAsking, setAsking] = useState(false);
  const isDeclined = wanted !== undefined && declined.value > wanted.declinedBefore;
  const isClosed = (status.locked || status.round !== null) && !organiser;

  useEffect(() => {
    if (!wanted || isDeclined || !isLive.value) return;
    request({ t: "join", name: wanted.name, team: wanted.team, face: load("face") }).then((reply) => {
      if (reply.t !== "refused") return;
      setAsking(reply.refusal.reason === "locked");
      if (reply.refusal.reason === "locked") return;
      failure.value = reply.refusal;
      setWanted(undefined);
    });
  }, [wanted, isLive.value, isClosed]);

  function join(typed: Newcomer) {
    save("name", typed.name);
    if (follows.value) follow();
    setDoubt(undefined);
    setAsking(false);
    setWanted({ ...typed, declinedBefore: declined.value });
  }

  /** Online everyone enters on their own device, so a namesake is someone else. */
  async function check(typed: Newcomer) {
    const entrants = settings.dice === "real" ? (await refreshState())?.entrants : [];
    if (!entrants) failure.value = "lost";
    const namesakes = entrants && namesakesOf(entrants, typed.name).slice(0, MOST_NAMESAKES);
    if (namesakes?.[0]) setDoubt({ typed, namesakes });
    else if (namesakes) join(typed);
  }

  function pick(id: string) {
    follow(id);
    onFound?.();
  }
  if (doubt) return <AreYou namesakes={doubt.namesakes} onYes={pick} onNo={() => join(doubt.typed)} />;
  if (isAsking && !isDeclined)
    return (
      <p class="card" role="status">
        {sentences(words.asking, status.asking !== null && words.requestNumber(requestNumber(status.asking)))}
      </p>
    );
  return (
    <EntrantForm
      initial={{ name: load("name") ?? "", team: wanted?.team ?? "" }}
      nameLabel={t().common.yourName}
      onSubmit={check}
    >
      {isClosed && <p role="status">{isDeclined ? words.declined : words.closed}</p>}
      {status.round && <p class="muted">{words.playsFrom(status.round.number + 1)}</p>}
      <Button look="main" resting={wanted && !isDeclined}>
        {isClosed ? words.askToJoin : words.join}
      </Button>
    </EntrantForm>
  );
}
