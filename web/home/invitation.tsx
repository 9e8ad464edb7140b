// The top of the page behind a table's link: who invites, who is there, and what the loser does.
import type { TableSummary } from "../../shared/protocol.ts";
import { spacedCode } from "../../shared/wire/code.ts";
import { t } from "../texts/index.ts";
import { listOf } from "../texts/names.ts";
import { isolated } from "../texts/sentences.ts";
import { StillLife } from "../ui/page/page-frame.tsx";
import { Face } from "../ui/pieces/face.tsx";

/** What a newcomer can expect. */
function outlookAt({ locked, playing, seated, seats }: TableSummary): string {
  const words = t().home;
  if (locked) return words.locked;
  if (seated >= seats) return words.full;
  return playing ? words.underWay : t().lobby.freeSeats(seats - seated);
}

/** It keeps its height while the table is looked up, so that the form under it does not move. */
export function Invitation({ code, table }: { code: string; table?: TableSummary }) {
  const words = t().home;
  const place = table?.title ?? t().common.table(spacedCode(code));
  const { faces = [], names = [], hostName, stake } = table ?? {};
  return (
    <header class="invitation">
      <div class="inviter" key={Boolean(table)}>
        {hostName && <p dir="auto">{place}</p>}
        <h1>{hostName ? words.invitesYou(isolated(hostName)) : place}</h1>
      </div>
      <div class="company" style={{ "--people": faces.length }}>
        <div class="company-faces">
          {faces.map((face, at) => (
            <Face key={at} face={face} class={at >= faces.length / 2 ? "on-the-right" : ""} />
          ))}
        </div>
        {stake ? <p class="slate stake">{t().lobby.stakeIs(isolated(stake))}</p> : <StillLife key="still" />}
      </div>
      <div class="outlook">
        {names.length > 0 && <b>{words.atTable(listOf(names))}</b>}
        {table && <p class="summary">{outlookAt(table)}</p>}
      </div>
    </header>
  );
}
