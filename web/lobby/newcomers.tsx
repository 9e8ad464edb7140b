// Whom the host can add to the table: bots, those who wait or ask, and those who were removed.

import { useState } from "preact/hooks";
import type { ClientMessage, Level, TableView } from "../../shared/protocol.ts";
import { RANGES } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { waitingToBeSeated } from "../table/seats/people.ts";
import { SendButton, type SendButtonProps } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Choice } from "../ui/controls/controls.tsx";
import { iconProps } from "../ui/controls/icon-button.tsx";

const LEVELS: Level[] = ["easy", "strong"];

/** What seats one more: `message`, after a further seat if the table has none free. Empty if there can be no more. */
export function withRoomFor({ seats, rules, game }: TableView, message: ClientMessage): ClientMessage[] {
  if (seats.length < rules.seats) return [message];
  const canGrow = rules.seats < RANGES.seats[1] && game?.loser !== null;
  return canGrow ? [{ t: "configure", rules: { seats: rules.seats + 1 } }, message] : [];
}

type AddBotProps = { table: TableView; level?: Level } & Omit<SendButtonProps, "message">;

/** A further bot plays as well as the last, or else at `level`. */
export function AddBot({ table, level = "strong", ...button }: AddBotProps) {
  const add = withRoomFor(table, { t: "addBot", level: table.seats.findLast(({ bot }) => bot)?.bot ?? level });
  return <SendButton {...button} whyNot={add.length === 0 && t().common.errors.table_full} message={add} />;
}

/** How many bots play, and how well. */
export function Bots({ table }: { table: TableView }) {
  const words = t().lobby;
  const { send, isLive, isPlaying } = useSession();
  const [chosen, setChosen] = useState<Level>("strong");
  const bots = table.seats.filter(({ bot }) => bot);
  const last = bots.at(-1);
  const level = last?.bot ?? chosen;

  function setLevel(next: Level) {
    setChosen(next);
    for (const { id } of bots.filter(({ bot }) => bot !== next)) {
      send({ t: "remove", id });
      send({ t: "addBot", level: next });
    }
  }

  return (
    <div class="bots">
      <div class="stepper">
        <SendButton
          {...iconProps("fewer", words.removeBot)}
          resting={!last}
          message={{ t: "remove", id: last?.id ?? "" }}
        />
        <b aria-live="polite">{words.bots(bots.length)}</b>
        <AddBot {...iconProps("more", words.addBot)} table={table} level={chosen} />
      </div>
      {last && !isPlaying.value && (
        <Choice
          label={words.level}
          value={bots.every(({ bot }) => bot === level) ? level : undefined}
          values={LEVELS}
          text={(each) => words.levels[each]}
          resting={!isLive.value}
          onChange={setLevel}
        />
      )}
    </div>
  );
}

export function Admissions({ table }: { table: TableView }) {
  const words = t().lobby;
  // After a "No" the same sheet lists them with both answers.
  const asking = useSession().quiet.isOn.value ? [] : table.asking;
  const admit = (id: string, label: string) => (
    <SendButton key={id} look="small" message={{ t: "admit", id }}>
      {label}
    </SendButton>
  );
  return (
    <div class="row wrap">
      {table.seats.length < RANGES.seats[1] &&
        waitingToBeSeated(table).map(({ id, name }) => admit(id, words.seatFor(isolated(name))))}
      {asking.map(({ id, name }) => admit(id, words.letIn(isolated(name))))}
      {table.removed.map(({ id, name }) => admit(id, words.letBack(isolated(name))))}
    </div>
  );
}
