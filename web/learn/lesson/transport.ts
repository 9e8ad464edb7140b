// The lesson's table. It is an ordinary table in the page, which is never stored, and whose opponents follow a script.
// Its dice are chosen without any help from the table: a roll follows from the game's seed and from bytes that the
// roller sends. The lesson knows the seed, so it tries bytes until they give the faces that it wants.

import { bytesToHex } from "@noble/hashes/utils.js";
import { chained, rollDice, SEED_BYTES } from "../../../shared/fair/dice.ts";
import type { ClientMessage, ServerMessage, TableView } from "../../../shared/protocol.ts";
import type { Face } from "../../../shared/rules/index.ts";
import type { Token } from "../../../shared/wire/identity.ts";
import { randomHex } from "../../browser/saved.ts";
import type { Schedule } from "../../browser/schedule.ts";
import type { LocalStore } from "../../session/local/store.ts";
import { localTransport } from "../../session/local/transport.ts";
import type { Transport } from "../../session/transport.ts";
import { facesFor, opponentsMove } from "./script.ts";

/** A seed made of this byte lets the first seat win the roll-off. */
const SEED_BYTE = 3;
const fixedBytes = (length: number) => new Uint8Array(length).fill(SEED_BYTE);

const OPPONENTS = [
  { name: "Anna", face: 1 },
  { name: "Ben", face: 6 },
  { name: "Cem", face: 2 },
];

const NO_STORE: LocalStore = { open: () => undefined, isOwn: () => true, save: () => true, close() {} };

/** Three faces take 216 tries on average. */
function entropyFor(faces: Face[], step: number, chain: string): string {
  const seed = bytesToHex(fixedBytes(SEED_BYTES));
  for (let attempt = 0; ; attempt++) {
    const entropy = attempt.toString(16).padStart(32, "0");
    const draw = rollDice(seed, step, chained(chain, entropy));
    if (faces.every((face) => draw() === face)) return entropy;
  }
}

export interface LessonTransport extends Transport {
  /** An opponent does not open a round until this is called, which leaves the learner time to read. */
  goOn(): void;
}

export function lessonTransport(name: string, schedule: Schedule): LessonTransport {
  const opponents = OPPONENTS.filter((other) => other.name.toLowerCase() !== name.toLowerCase()).slice(0, 2);
  const hellos = opponents.map((other): ClientMessage => ({ t: "hello", v: 1, token: other.name as Token, ...other }));
  const table = localTransport({
    mode: "bots",
    store: NO_STORE,
    fresh: { settings: { preset: "arena" }, name, initialMessages: [...hellos, { t: "start" }] },
    now: Date.now,
    random: fixedBytes,
    schedule,
  });
  /** The browser remembers dice that were set aside by table and step. With a code of its own, a lesson finds none. */
  const code = randomHex();
  let view: TableView | undefined;

  const send: Transport["send"] = (message, ...rest) => {
    if (message.t !== "roll" || !view?.game || !view.match) return table.send(message, ...rest);
    const entropy = entropyFor(facesFor(view.game, message), view.game.step, view.match.chain);
    return table.send({ ...message, entropy }, ...rest);
  };

  function moveOpponent(mayOpen: boolean): void {
    const game = view?.game;
    if (!game?.turn || game.turn === view?.host) return;
    const hasBegun = game.players.some(({ rolls }) => rolls > 0);
    if (hasBegun || mayOpen) send({ ...opponentsMove(game), step: game.step }, game.turn);
  }

  /** The roll-off is left out, being one more thing to explain before the first roll. */
  function forLearner(message: ServerMessage): ServerMessage {
    if (message.t !== "table") return message;
    view = message;
    return { ...message, code, game: message.game && { ...message.game, rollOff: null } };
  }

  let cancelMove = () => {};
  return {
    ...table,
    send,
    open: (events) => table.open({ ...events, received: (message) => events.received(forLearner(message)) }),
    caughtUp() {
      cancelMove();
      cancelMove = schedule(0, () => moveOpponent(false));
    },
    goOn: () => moveOpponent(true),
    close() {
      cancelMove();
      table.close();
    },
  };
}
