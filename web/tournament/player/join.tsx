// Entering oneself. Once the list is closed this asks the organiser, for as long as the page stays open.
import { useEffect, useState } from "preact/hooks";
import type { Settings, Status } from "../../../shared/tournament/protocol.ts";
import { load, save } from "../../browser/saved.ts";
import { t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/button.tsx";
import { useKnown, useTournament } from "../context.ts";
import { EntrantForm, type Newcomer } from "../entrants/entrant-form.tsx";

/** Someone can enter only while the first round, or another points round, is still to be drawn. */
export const canEnter = ({ rounds }: Settings, { round }: Status): boolean => !round || round.number < rounds;

export function Join() {
  const words = tournamentTexts().player;
  const { request, isLive, failure, declined, follow, follows } = useTournament();
  const { status, organiser } = useKnown();
  /** It is sent again on every new connection, since the desk sees a request only while its socket is open. */
  const [wanted, setWanted] = useState<Newcomer & { declinedBefore: number }>();
  const [isAsking, setAsking] = useState(false);
  const isDeclined = wanted !== undefined && declined.value > wanted.declinedBefore;
  const isClosed = (status.locked || status.round !== null) && !organiser;

  useEffect(() => {
    if (!wanted || isDeclined || !isLive.value) return;
    request({ t: "join", name: wanted.name, team: wanted.team }).then((reply) => {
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
    setAsking(false);
    setWanted({ ...typed, declinedBefore: declined.value });
  }
  if (isAsking && !isDeclined)
    return (
      <p class="card" role="status">
        {words.asking}
      </p>
    );
  return (
    <EntrantForm
      initial={{ name: load("name") ?? "", team: wanted?.team ?? "" }}
      nameLabel={t().common.yourName}
      onSubmit={join}
    >
      {isClosed && <p role="status">{isDeclined ? words.declined : words.closed}</p>}
      <Button look="main" resting={wanted && !isDeclined}>
        {isClosed ? words.askToJoin : words.join}
      </Button>
    </EntrantForm>
  );
}
