// Several people on one phone, at a table on the server.
import { useState } from "preact/hooks";
import { foldName } from "../../shared/book/people.ts";
import type { Seat, TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { problemWith } from "../session/requests.ts";
import { useSheetOpener } from "../table/context.ts";
import { BackButton, StepOutButton } from "../table/seats/stepping-out.tsx";
import { SendButton } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Button, type ButtonProps } from "../ui/controls/button.tsx";
import { useDraft } from "../ui/controls/draft.ts";
import { FaceButton, freeFrom } from "../ui/controls/face-button.tsx";
import { iconProps } from "../ui/controls/icon-button.tsx";
import { isTooLong } from "../ui/controls/name-form.tsx";
import { withRoomFor } from "./newcomers.tsx";
import { OwnSeats } from "./own-seats.tsx";

/** The way to the sheet, for someone who sits. */
export function CompanionsButton({ look }: Pick<ButtonProps, "look">) {
  const { can, ownSeat, isShared } = useSession();
  const open = useSheetOpener();
  return can.bringCompanions && ownSeat.value ? (
    <Button look={look} onClick={open("companions")}>
      {isShared.value ? t().presence.onThisPhone : t().presence.bringSomeone}
    </Button>
  ) : null;
}

/** It keeps what was typed until the table has taken it. */
function BringForm({ table }: { table: TableView }) {
  const words = t().presence;
  const { send, request, may, isLive } = useSession();
  const close = useSheetOpener()(null);
  const [typed = "", setTyped] = useDraft("companion");
  const [outcome, setOutcome] = useState<"underWay" | { problem: string }>();
  const name = typed.trim();
  const [tapped = 0, setFace] = useDraft<number>("companionsFace");
  const taken = table.seats.map((seat) => seat.face);
  const face = freeFrom(tapped, taken);
  const bring = { t: "bring", name, face, ask: true } as const;
  const messages = may("configure") ? withRoomFor(table, bring) : table.seats.length < table.rules.seats ? [bring] : [];

  function objection(): string | undefined {
    if (isTooLong(name)) return t().common.errors.name;
    const namesake = table.seats.find((seat) => foldName(seat.name) === foldName(name));
    return namesake && words.nameTaken(isolated(namesake.name));
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const problem = objection();
    if (problem) return setOutcome({ problem });
    setOutcome("underWay");
    for (const message of messages.slice(0, -1)) send(message);
    const failure = problemWith(await request(bring));
    if (failure) return setOutcome({ problem: failure });
    setTyped(undefined);
    close();
  }

  function edit(text: string) {
    setTyped(text);
    if (outcome !== "underWay") setOutcome(undefined);
  }

  if (messages.length === 0) return <p class="muted">{t().common.errors.table_full}</p>;
  const problem = typeof outcome === "object" && outcome.problem;
  return (
    <form class="column" onSubmit={submit}>
      <div class="face-and-name">
        <FaceButton face={face} taken={taken} label={t().common.changeTheirFace} onChange={setFace} />
        <label class="field">
          {words.theirName}
          <input
            value={typed}
            dir="auto"
            autocomplete="off"
            enterkeyhint="go"
            aria-invalid={Boolean(problem)}
            onInput={({ currentTarget }) => edit(currentTarget.value)}
          />
        </label>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button look="main" resting={!name || !isLive.value || outcome === "underWay"}>
        {words.bring}
      </Button>
    </form>
  );
}

function StandButton({ seat: { id, name } }: { seat: Seat }) {
  const { isPlaying, playsFor } = useSession();
  const leavesGame = isPlaying.value && playsFor(id);
  return (
    <SendButton
      {...iconProps("close", t().lobby.remove(name))}
      message={{ t: "stand", as: id }}
      ask={leavesGame && { question: t().presence.reallyStand(isolated(name)), answer: t().room.stand }}
    />
  );
}

export function Companions({ table }: { table: TableView }) {
  const { ownSeat, ownSeats, isShared, isPlaying, playsFor } = useSession();
  const close = useSheetOpener()(null);
  if (!ownSeat.value) return <p>{t().common.errors.not_seated}</p>;
  const players = ownSeats.value.filter(({ id }) => isShared.value && isPlaying.value && playsFor(id));
  return (
    <div class="column">
      <p>{t().presence.bringText}</p>
      {isShared.value && <OwnSeats>{(seat) => seat.with && <StandButton seat={seat} />}</OwnSeats>}
      {players.map((seat) => {
        const Action = seat.away ? BackButton : StepOutButton;
        return <Action key={seat.id} look="small" seats={[seat]} onDone={close} />;
      })}
      <BringForm table={table} />
    </div>
  );
}
