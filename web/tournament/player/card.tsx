// What the QR code on a table's card opens. It follows that table from round to round.
import { tournamentTexts } from "../../texts/tournament.ts";
import { Link } from "../../ui/controls/link.tsx";
import { useKnown, useTournament } from "../context.ts";
import { Frame } from "../frames.tsx";
import { pathOf } from "../notes.ts";
import { Podium } from "../standings/results.tsx";
import { OwnQuestions } from "./own-questions.tsx";
import { OwnTable, RefusedResults, TableNumber } from "./own-table.tsx";

export function Card({ number, secret }: { number: number; secret: string }) {
  const words = tournamentTexts().card;
  const { code } = useTournament();
  const { table, status, settings } = useKnown();
  return (
    <Frame>
      <RefusedResults />
      <OwnQuestions />
      <Podium />
      {table ? (
        <OwnTable table={table} mayEnter={settings.dice === "real" && secret !== ""} card={secret} />
      ) : (
        <div class="own-table">
          <TableNumber number={number} />
          <p>{status.round ? words.unused : words.notDrawn}</p>
        </div>
      )}
      {secret === "" && <p class="problem">{words.noSecret}</p>}
      {table?.done && status.phase !== "over" && <p class="muted">{words.followsRounds}</p>}
      <Link to={pathOf(code)} class="button">
        {words.toTournament}
      </Link>
    </Frame>
  );
}
