// Keeps what this browser saw and sent, so that it can check the dice afterwards, also across a reload.
import {
  mergeWitnesses,
  newWitness,
  type RollFate,
  type Witness,
  withAnswer,
  withRoll,
  withView,
} from "../../../shared/fair/witness.ts";
import type { Refusal, ServerMessage, TableView } from "../../../shared/protocol.ts";
import type { Move } from "../../../shared/rules/index.ts";
import { load, randomHex, save, storageKey } from "../../browser/saved.ts";

const GAMES_KEPT = 4;

const newEntropy = (): string => (load("seed") === undefined ? randomHex() : "0".repeat(32));

export const witnesses = (): Witness[] => load("witnesses") ?? [];

export const witnessOf = (code: string, serial: number): Witness | undefined =>
  witnesses().find((witness) => witness.code === code && witness.serial === serial);

/** Adds this tab's notes to the stored ones, which all tabs share, and gives both together. */
function store(own: Witness, change = (witness: Witness) => witness): Witness {
  const stored = witnessOf(own.code, own.serial);
  const next = change(stored ? mergeWitnesses(stored, own) : own);
  if (JSON.stringify(next) !== JSON.stringify(stored)) {
    const others = witnesses().filter(({ code, serial }) => code !== own.code || serial !== own.serial);
    save("witnesses", [next, ...others].slice(0, GAMES_KEPT));
  }
  return next;
}

/** Takes notes of one tab's connection to a table. */
export function createWitness(code: string) {
  let own: Witness | undefined;
  let view: TableView | undefined;
  /** The last roll that this tab sent, for as long as the table may still answer it. */
  let roll: { step: number; entropy: string; answer: RollFate } | undefined;

  function note(change: (witness: Witness) => Witness): void {
    own &&= store(own, change);
  }

  function noteAnswer(answer: RollFate): void {
    if (!roll) return;
    const { step, entropy } = roll;
    roll = { step, entropy, answer };
    note((witness) => withAnswer(witness, step, entropy, answer));
  }

  function noteView(next: TableView): void {
    const { match, game } = next;
    view = next;
    if (!match || !game) return;
    if (own?.serial !== match.serial) {
      own = newWitness(code, match);
      roll = undefined;
    }
    note((witness) => withView(witness, match, game));
    if (roll?.answer === "none" && game.step > roll.step) noteAnswer("played");
  }

  // Two tabs that write at once each overwrite the other's notes. Whichever lost some adds them again.
  function repair({ key }: StorageEvent): void {
    if (key === storageKey("witnesses") && own && witnessOf(code, own.serial)) own = store(own);
  }
  addEventListener("storage", repair);

  return {
    received(message: ServerMessage): void {
      if (message.t === "table") noteView(message);
      // After a new connection or a lost seat, the next view is no answer to the roll.
      if (message.t === "welcome") roll = undefined;
    },

    /** The table has refused the roll that was sent for this step. */
    refused(step: number, { code }: Refusal): void {
      if (roll?.step !== step) return;
      // The table first shows everyone the move that came before ours, and only then refuses ours.
      if (roll.answer === "played" && code === "stale_step") noteAnswer("overtaken");
      roll = undefined;
    },

    /** The bytes to send with a roll. They are noted before they leave. */
    entropyFor(move: Move): string | undefined {
      if (!view?.match || !view.game) return undefined;
      const { step, turn } = view.game;
      const fresh = { player: turn ?? "", entropy: newEntropy(), chain: view.match.chain, answer: "none" } as const;
      note((witness) => withRoll(witness, step, move, fresh));
      roll = { step, entropy: own?.sent[step]?.entropy ?? fresh.entropy, answer: "none" };
      return roll.entropy;
    },

    close: () => removeEventListener("storage", repair),
  };
}
