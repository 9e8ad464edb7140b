// The organiser's page. It also fits a sheet, for an organiser who sits at an online table.
import "./desk.css";
import { useState } from "preact/hooks";
import { needsKeeping } from "../../table/keys/key-keeping.ts";
import { keyTexts } from "../../texts/keys.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/controls.tsx";
import { Notice } from "../../ui/page/notice.tsx";
import { ShareLink } from "../../ui/share/share-link.tsx";
import { useKnown, useTournament } from "../context.ts";
import { Invitation } from "../entrants/invitation.tsx";
import { Sheet } from "../frames.tsx";
import { linkOf, pathOf } from "../notes.ts";
import { Printing } from "../paper/printing.tsx";
import { canEnter, Join } from "../player/join.tsx";
import { RefusedResults } from "../player/own-table.tsx";
import { Podium, Results } from "../standings/results.tsx";
import { AddPeople } from "./add-people.tsx";
import { ChangeSettings, DeleteButton, Key } from "./keeping.tsx";
import { NextStep } from "./next-step.tsx";
import { EntrantSheet, People } from "./people.tsx";
import { Questions } from "./questions.tsx";
import { Requests } from "./requests.tsx";
import { type TablePlace, TableSheet, Tables } from "./tables.tsx";

type Opened =
  | { t: "invite" | "add" | "join" | "print" | "settings" | "key" }
  | { t: "entrant"; id: string }
  | { t: "table"; place: TablePlace };

const TABS = ["tables", "standings", "people"] as const;

function Invite() {
  const words = tournamentTexts().desk;
  const { code } = useTournament();
  const { settings, status } = useKnown();
  return (
    <>
      <Invitation caption={status.round ? words.scanToFollow : words.scanToEnter} />
      <ShareLink url={linkOf(code)} text={words.shareText(settings.title)} />
    </>
  );
}

export function Desk({ onWatch }: { onWatch?: (code: string) => void }) {
  const words = tournamentTexts().desk;
  const { code } = useTournament();
  const { state, settings, status, you, table, desk } = useKnown();
  const [opened, open] = useState<Opened>();
  const [chosenTab, setTab] = useState<(typeof TABS)[number]>();
  if (!state) return null;
  const close = () => open(undefined);
  const hasBegun = state.rounds.length > 0;
  const tab = !hasBegun ? "people" : (chosenTab ?? (state.phase === "over" ? "standings" : "tables"));
  const isOpen = canEnter(settings, status);
  const openEntrant = (id: string) => open({ t: "entrant", id });
  const opener = (t: keyof typeof words.sheets) => (
    <Button look="small" onClick={() => open({ t })}>
      {words.sheets[t]}
    </Button>
  );
  const adding = (
    <div class="row wrap">
      {isOpen && settings.dice === "real" && opener("add")}
      {isOpen && !you && opener("join")}
    </div>
  );
  return (
    <div class="desk">
      <div class="desk-columns">
        <div class="column">
          <RefusedResults />
          <Questions state={state} />
          <Podium />
          {!hasBegun && <Invite />}
          {!hasBegun && adding}
          <NextStep state={state} />
          <Requests />
          {table && !table.done && settings.dice === "real" && <p class="card">{words.ownTable(table.table)}</p>}
          <nav class="row wrap" aria-label={words.title}>
            {hasBegun && opener("invite")}
            <a class="button small" href={`${pathOf(code)}?wall`} target="_blank" rel="noreferrer">
              {words.wall}
            </a>
            {opener("print")}
            {opener("settings")}
          </nav>
        </div>
        <div class="column">
          {needsKeeping(code, desk.hasHostKey) && (
            <Notice text={words.keepKey}>
              <Button look="small" onClick={() => open({ t: "key" })}>
                {keyTexts().keyLink}
              </Button>
            </Notice>
          )}
          {hasBegun ? (
            <Choice label={words.show} value={tab} values={TABS} text={(each) => words.tabs[each]} onChange={setTab} />
          ) : (
            <h2>{words.tabs.people}</h2>
          )}
          {tab === "tables" && (
            <Tables key={state.rounds.length} state={state} onOpen={(place) => open({ t: "table", place })} />
          )}
          {tab === "standings" && <Results />}
          {tab === "people" && (
            <>
              {hasBegun && adding}
              <People state={state} onOpen={openEntrant} />
            </>
          )}
        </div>
      </div>
      {opened?.t === "entrant" && <EntrantSheet key={opened.id} state={state} id={opened.id} onClose={close} />}
      {opened?.t === "table" && (
        <TableSheet state={state} place={opened.place} onEntrant={openEntrant} onWatch={onWatch} onClose={close} />
      )}
      {opened && opened.t !== "entrant" && opened.t !== "table" && !(opened.t === "join" && you) && (
        <Sheet title={opened.t === "key" ? keyTexts().keyLink : words.sheets[opened.t]} onClose={close}>
          {opened.t === "invite" && <Invite />}
          {opened.t === "add" && <AddPeople state={state} onDone={close} />}
          {opened.t === "join" && <Join onFound={close} />}
          {opened.t === "print" && <Printing state={state} />}
          {opened.t === "key" && <Key onKept={close} />}
          {opened.t === "settings" && (
            <>
              <ChangeSettings onSaved={close} />
              <Button onClick={() => open({ t: "key" })}>{keyTexts().keyLink}</Button>
              <DeleteButton />
            </>
          )}
        </Sheet>
      )}
    </div>
  );
}
