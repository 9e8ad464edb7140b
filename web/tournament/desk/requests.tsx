// Those who want to join late. Among many made-up requests, a real one is found by its name or its number.
import { useState } from "preact/hooks";
import { TOURNAMENT_LIMITS } from "../../../shared/tournament/limits.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Field } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/page/notice.tsx";
import { ActButton } from "../act-button.tsx";
import { useKnown } from "../context.ts";
import { matching } from "../entrants/search.ts";
import { requestNumber } from "../words.ts";

const SHOWN = 5;

export function Requests() {
  const words = tournamentTexts().desk;
  const { asking } = useKnown().desk;
  const [typed, setTyped] = useState("");
  const isMany = asking.length > SHOWN;
  const found = matching(asking, isMany ? typed : "", ({ id }) => requestNumber(id));
  const ids = found.slice(0, TOURNAMENT_LIMITS.entrants.real).map(({ id }) => id);
  return (
    <div class="questions" aria-live="polite">
      {isMany && <Field label={words.searchRequests(asking.length)} value={typed} onInput={setTyped} />}
      {found.slice(0, SHOWN).map(({ id, name, team }) => (
        <Notice key={id} stays text={words.asks(isolated(team ? `${name} (${team})` : name), requestNumber(id))}>
          <ActButton look="smallMain" message={{ t: "admit", id }}>
            {words.admit}
          </ActButton>
          <ActButton look="small" message={{ t: "decline", ids: [id] }}>
            {words.decline}
          </ActButton>
        </Notice>
      ))}
      {ids.length > 2 && (
        <ActButton look="link" message={{ t: "decline", ids }}>
          {words.declineAll(ids.length)}
        </ActButton>
      )}
    </div>
  );
}
