// The menu has at most ten controls, with those of its frame. Anything further belongs in one of its sheets.

import type { TableView } from "../../shared/protocol.ts";
import { CompanionsButton } from "../lobby/companions.tsx";
import { useSession } from "../session/context.ts";
import { useSheetOpener } from "../table/context.ts";
import { ClaimButton } from "../table/notices/claims.tsx";
import { usePlayersLabel } from "../table/notices/request-notices.tsx";
import { SitButton } from "../table/seats/sit-button.tsx";
import { StepOutButton } from "../table/seats/stepping-out.tsx";
import { SendButton } from "../table/send-button.tsx";
import { SeriesButton } from "../table/series.tsx";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { Link } from "../ui/controls/link.tsx";

/** Only for someone who sits at a running game. */
function Breaks({ table }: { table: TableView }) {
  const { ownSeats, playsFor } = useSession();
  const close = useSheetOpener()(null);
  const present = ownSeats.value.filter(({ id, away }) => !away && playsFor(id));
  return (
    <>
      {!table.paused && (
        <SendButton message={{ t: "pause" }} onDone={close}>
          {t().room.pause}
        </SendButton>
      )}
      {present.length > 0 && <StepOutButton seats={present} onDone={close} />}
    </>
  );
}

function SitOrStand({ table }: { table: TableView }) {
  const words = t().room;
  const { ownSeat, ownSeats, isShared, isWaiting, isPlaying, playsFor } = useSession();
  const close = useSheetOpener()(null);
  const leavesGame = isPlaying.value && ownSeats.value.some(({ id }) => playsFor(id));
  const question = sentences(leavesGame && words.reallyStand, isShared.value && t().presence.companionsStandToo);
  return ownSeat.value || isWaiting.value ? (
    <SendButton message={{ t: "stand" }} ask={question !== "" && { question, answer: words.stand }} onDone={close}>
      {words.stand}
    </SendButton>
  ) : (
    <SitButton table={table} onDone={close} />
  );
}

/** Where nobody else can come, a game is ended in order to change its players or rules. */
function ChangeTable() {
  const words = t().room;
  const { can } = useSession();
  const close = useSheetOpener()(null);
  return (
    <SendButton message={{ t: "endGame" }} ask={{ question: words.endToChange, answer: words.end }} onDone={close}>
      {words.changeTable[can.namePlayers ? "phone" : "bots"]}
    </SendButton>
  );
}

export function Menu({ table }: { table: TableView }) {
  const words = t().room;
  const { can, ownSeat, isPlaying } = useSession();
  const open = useSheetOpener();
  const playersLabel = usePlayersLabel(table);
  return (
    <div class="tiles">
      {can.invite && <Button onClick={open("invite")}>{t().lobby.invite}</Button>}
      <Button onClick={open("scores")}>{words.scores}</Button>
      {can.listPlayers && <Button onClick={open("players")}>{playersLabel}</Button>}
      {!isPlaying.value && <CompanionsButton />}
      <Button onClick={open("settings")}>{words.settings}</Button>
      {can.pause && ownSeat.value && isPlaying.value && <Breaks table={table} />}
      {can.endToChange && isPlaying.value && <ChangeTable />}
      {can.claimSeat && !ownSeat.value && <ClaimButton table={table} />}
      {can.sitAndStand && <SitOrStand table={table} />}
      <SeriesButton />
      <Link to="/" class="button">
        {t().common.home}
      </Link>
    </div>
  );
}
