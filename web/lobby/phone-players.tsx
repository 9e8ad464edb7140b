// The people who share one phone: their names, and who joins or leaves.

import type { ClientMessage, TableView } from "../../shared/protocol.ts";
import { randomHex, randomToken } from "../browser/saved.ts";
import { useSession } from "../session/context.ts";
import { SendButton } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { iconProps } from "../ui/controls/icon-button.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { TableTop } from "../ui/pieces/pieces.tsx";
import { Bots, withRoomFor } from "./newcomers.tsx";
import { NameField, OwnSeats } from "./own-seats.tsx";
import { MoveUp } from "./players.tsx";

/** Seats one more person, under a ready-made name that is not `taken`. */
export function newcomerAt(taken: string[]): ClientMessage {
  const name = t().home.animals.find((animal) => taken.every((other) => !other.endsWith(animal))) ?? "";
  return { t: "hello", v: 1, token: randomToken(), name };
}

/** The lobby's table, on which the names can be typed. */
export const PhoneNames = ({ table: { seats } }: { table: TableView }) => (
  <div class="lobby-table phone-table">
    <TableTop />
    <ol class="phone-names" aria-label={t().lobby.seats}>
      {seats.map((seat, at) => (
        <li key={seat.id}>
          <Face face={seat.face} />
          {seat.bot ? (
            <span>
              <b>{seat.name}</b> <small>{t().lobby.bot[seat.bot]}</small>
            </span>
          ) : (
            <NameField seat={seat} number={at + 1} />
          )}
        </li>
      ))}
    </ol>
  </div>
);

export function AddPlayer({ table }: { table: TableView }) {
  const add = withRoomFor(table, newcomerAt([...table.seats, ...table.slate].map(({ name }) => name)));
  return (
    <SendButton look="small" whyNot={add.length === 0 && t().common.errors.table_full} message={add}>
      {t().lobby.addPlayer}
    </SendButton>
  );
}

/** The sheet, in which people also leave, come back and change places. */
export function PhonePlayers({ table }: { table: TableView }) {
  const words = t().lobby;
  const { send, ownSeats } = useSession();
  const { seats, slate } = table;
  const absent = slate.filter(({ id, bot }) => !bot && !seats.some((seat) => seat.id === id));
  const isFull = withRoomFor(table, { t: "sit" }).length === 0;

  /** Someone who leaves without a game to their name gives the name up, so that another can have it. */
  function leave(id: string): ClientMessage[] {
    const hasPlayed = slate.some((line) => line.id === id);
    return hasPlayed ? [{ t: "stand" }] : [{ t: "stand" }, { t: "rename", name: randomHex().slice(0, 8) }];
  }
  const seatAgain = (id: string) => {
    for (const message of withRoomFor(table, { t: "sit" })) send(message, message.t === "sit" ? id : undefined);
  };

  return (
    <div class="column">
      <OwnSeats>
        {(seat) => (
          <>
            <SendButton
              {...iconProps("close", words.remove(seat.name))}
              resting={ownSeats.value.length === 1}
              message={leave(seat.id)}
              as={seat.id}
            />
            <MoveUp table={table} seat={seat} />
          </>
        )}
      </OwnSeats>
      <div class="row wrap">
        <AddPlayer table={table} />
        {absent.map(({ id, name }) => (
          <Button key={id} look="small" resting={isFull} onClick={() => seatAgain(id)}>
            {words.seatFor(isolated(name))}
          </Button>
        ))}
      </div>
      <Bots table={table} />
    </div>
  );
}
