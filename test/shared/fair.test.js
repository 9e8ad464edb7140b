import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  chained,
  check,
  GameRecord,
  hashOf,
  mergeWitnesses,
  newWitness,
  replay,
  rollDice,
  rollOffDice,
  withAnswer,
  withRoll,
  withView,
} from "../../shared/fair/index.ts";
import { legalMoves, timeoutMove } from "../../shared/rules/index.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { Evening } from "../support/evening.js";
import { pick } from "../support/games.js";

const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const bytesFor = (number) => number.toString(16).padStart(32, "0");
const draw = (dice, count) => Array.from({ length: count }, dice);

// The derivation once more, from the words of docs/fair-dice.md and with another library.
const sha = (hex) => createHash("sha256").update(hex, "hex").digest("hex");
const block = (seed, text) => createHmac("sha256", Buffer.from(seed, "hex")).update(text).digest();

function documentedDice(seed, label, count) {
  const faces = [];
  for (let number = 0; faces.length < count; number++) {
    for (const byte of block(seed, `${label}:${number}`)) if (byte < 252) faces.push((byte % 6) + 1);
  }
  return faces.slice(0, count);
}

describe("the dice", () => {
  test("the test vector in the docs is what both implementations give", () => {
    const entropy = "ffeeddccbbaa99887766554433221100";
    const hash = sha(SEED);
    const chain = sha(hash + entropy);
    expect([hashOf(SEED), chained(hash, entropy), chained(chain, undefined)]).toEqual([hash, chain, chain]);
    const docs = readFileSync(new URL("../../docs/fair-dice.md", import.meta.url), "utf8");
    for (const hex of [SEED, hash, entropy, chain]) expect(docs).toContain(hex);
    const vector = [...docs.matchAll(/^\| `(roll\S*)` \| `([\da-f ]+)` \| (\d \d \d) \|/gm)];
    expect(vector).toHaveLength(3);
    for (const [, label, bytes, faces] of vector) {
      const step = label.split(":")[1];
      const text = label.replace("CHAIN", chain);
      expect(block(SEED, `${text}:0`).toString("hex").startsWith(bytes.replaceAll(" ", ""))).toBe(true);
      expect(documentedDice(SEED, text, 3).join(" ")).toBe(faces);
      expect(draw(step ? rollDice(SEED, Number(step), chain) : rollOffDice(SEED), 3).join(" ")).toBe(faces);
    }
  });

  test("bytes from 252 up are skipped, and a block that is used up is followed by the next", () => {
    expect(draw(rollOffDice(SEED), 2000)).toEqual(documentedDice(SEED, "roll-off", 2000));
  });

  test("all 216 ways to fall are equally likely", () => {
    const rolls = 216 * 100;
    const counts = new Map();
    for (let step = 0; step < rolls; step++) {
      const fall = draw(rollDice(SEED, step, SEED), 3).join("");
      counts.set(fall, (counts.get(fall) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    expect(counts.size).toBe(216);
    // Fair dice stay below this 999 times in 1,000, at 215 degrees of freedom.
    expect(chiSquared).toBeLessThan(285);
  });

  test("fives and sixes are not the 1.6% rarer that a plain remainder would make them", () => {
    const count = 600_000;
    const high = draw(rollOffDice(SEED), count).filter((face) => face > 4).length;
    expect(Math.abs(high - count / 3)).toBeLessThan(3.3 * Math.sqrt((count * 2) / 9));
  });
});

/** Anna's browser, keeping its witness through a game in which everyone sends bytes. */
function witnessed({ from = 0, meddle = () => false, choose = timeoutMove, ...settings } = {}) {
  const evening = new Evening(settings).join("Anna", "Ben").start();
  const witnesses = { Anna: newWitness(evening.table.code, evening.view.match) };
  witnesses.Telly = witnesses.Anna;
  for (;;) {
    const { game, match } = evening.view;
    if (game.step >= from) for (const who in witnesses) witnesses[who] = withView(witnesses[who], match, game);
    if (game.loser) return { record: evening.records[0], witness: witnesses.Anna, watcher: witnesses.Telly };
    const move = choose(match.rules, game, evening.random);
    const entropy = bytesFor(game.step + 1);
    if (evening.turn === "Anna" && move.t === "roll" && game.step >= from) {
      witnesses.Anna = withRoll(witnesses.Anna, game.step, move, { player: game.turn, entropy, chain: match.chain });
      if (meddle(evening, move)) continue;
    }
    evening.do(evening.turn, move.t, { ...move, step: game.step, entropy });
  }
}

/** Lets a cheating table do something at Anna's first roll after step 4, and notes the step. */
function once(cheat) {
  const meddle = (evening, move) => {
    const { step } = evening.view.game;
    if (step < 5 || "step" in meddle) return false;
    meddle.step = step;
    return cheat(evening, { ...move, step });
  };
  return meddle;
}

const edited = (record, step, fields) => ({
  ...record,
  moves: record.moves.with(step, { ...record.moves[step], ...fields }),
});

describe("a record", () => {
  const { record } = witnessed();
  const step = record.moves.findLastIndex(({ t, keep }) => t === "roll" && keep.length === 0);

  test("every roll of a game follows from the seed as the docs say", () => {
    let chain = sha(record.seed);
    expect([record.hash, record.rollOff]).toEqual([chain, documentedDice(record.seed, "roll-off", 2)]);
    for (const [at, { t, entropy, dice }] of record.moves.entries()) {
      if (t !== "roll") continue;
      chain = sha(chain + entropy);
      expect(dice).toEqual(documentedDice(record.seed, `roll:${at}:${chain}`, dice.length));
    }
  });

  test("every kind of move survives being stored, served and replayed", () => {
    const choose = (rules, game, random) => pick(random, legalMoves(rules, game));
    const { record } = witnessed({
      preset: "blind",
      rules: { turnSixes: true, coasters: 26, game: "strokes" },
      choose,
    });
    const kinds = new Set(record.moves.map(({ t, turnSixes }) => (turnSixes ? "turnSixes" : t)));
    expect(kinds).toEqual(new Set(["roll", "turnSixes", "lift", "cupDown"]));
    expect(parseJson(GameRecord, JSON.stringify(record))).toEqual({ ok: true, value: record });
    const { steps, last } = replay(record);
    expect([steps.map(({ move }) => move), last.loser]).toEqual([record.moves, record.loser]);
  });

  const another = (faces) => faces.map((face) => (face % 6) + 1);
  const safe = record.players.find(({ id }) => id !== record.loser).id;
  const end = record.moves.length;

  test.each([
    ["another seed", { ...record, seed: SEED }, "hash", 0],
    ["another roll-off", { ...record, rollOff: another(record.rollOff) }, "rollOff", 0],
    ["other dice", edited(record, step, { dice: another(record.moves[step].dice) }), "dice", step],
    ["other bytes", edited(record, step, { entropy: bytesFor(0) }), "dice", step],
    ["a move out of turn", edited(record, step, { player: "nobody" }), "move", step],
    ["an illegal move", edited(record, step, { keep: [0, 1, 2] }), "move", step],
    ["a move after the end", { ...record, moves: [...record.moves, record.moves[0]] }, "move", end],
    ["no last move", { ...record, moves: record.moves.slice(0, -1) }, "loser", end - 1],
    ["another loser", { ...record, loser: safe }, "loser", end],
    ["bytes in a roll by the table", edited(record, step, { by: "table" }), "bytes", step],
    ["bytes from a bot", { ...record, players: record.players.map((one) => ({ ...one, bot: "easy" })) }, "bytes", 0],
  ])("with %s it fails, and says where", (_, tampered, problem, step) => {
    expect(check(tampered)).toEqual({ result: "failed", problem, step });
  });
});

describe("a browser's check", () => {
  test("a player's game is checked, with every roll that they made", () => {
    const { record, witness } = witnessed();
    const rolls = record.moves.filter(({ t, player }) => t === "roll" && player === record.players[0].id).length;
    expect(check(record, JSON.parse(JSON.stringify(witness)))).toEqual({ result: "checked", rolls, lost: 0 });
  });

  test("a watcher's is checked if they saw it start, and only consistent if they came late or never", () => {
    const { record, watcher } = witnessed();
    expect(check(record, watcher)).toEqual({ result: "checked", rolls: 0, lost: 0 });
    expect(check(record, witnessed({ from: 3 }).watcher)).toEqual({ result: "consistent" });
    expect(check(record)).toEqual({ result: "consistent" });
  });

  test("a sound record of another seed fails against the hash that was shown", () => {
    expect(check(witnessed({ seed: 2 }).record, witnessed().witness)).toMatchObject({ problem: "hash" });
  });

  test("a sound record of the same seed fails at the first dice that were not the ones shown", () => {
    const meddle = once((evening, move) => evening.do("Anna", "roll", { ...move, entropy: bytesFor(0) }));
    expect(check(witnessed({ meddle }).record, witnessed().watcher)).toEqual({
      result: "failed",
      problem: "seen",
      step: meddle.step + 1,
    });
  });

  test("a table that shows two different things for one step fails", () => {
    const { record, witness } = witnessed();
    const { view } = replay(record).steps[2];
    const swapped = { ...view, players: view.players.map((player) => ({ ...player, dice: [1, 1, 1] })) };
    expect(check(record, withView(witness, record, swapped))).toEqual({ result: "failed", problem: "seen", step: 2 });
    expect(check(record, withView(witness, { hash: SEED }, view))).toMatchObject({ result: "failed", step: 2 });
  });

  test.each([
    ["swaps the player's bytes", (move) => ({ ...move, entropy: bytesFor(0) })],
    ["leaves the player's bytes out", (move) => move],
  ])("a table that %s fails at that roll", (_, changed) => {
    const meddle = once((evening, move) => evening.do("Anna", "roll", changed(move)));
    const { record, witness } = witnessed({ meddle });
    expect(check(record)).toEqual({ result: "consistent" });
    expect(check(record, witness)).toEqual({ result: "failed", problem: "bytes", step: meddle.step });
  });

  test("a table that sets other dice aside than the player chose fails", () => {
    const { record, witness } = witnessed();
    const [step, own] = Object.entries(witness.sent)[0];
    const sent = { ...witness.sent, [step]: { ...own, choices: ["01"] } };
    expect(check(record, { ...witness, sent })).toEqual({ result: "failed", problem: "bytes", step: Number(step) });
  });

  test("a table that rewrites someone else's earlier bytes to steer a roll fails, though no shown die changes", () => {
    let step;
    // Having seen Anna's bytes, the table looks for others of Ben's that give him the same dice and her different ones.
    const meddle = (evening) => {
      const { match } = evening.table;
      const lines = match.moves.split("\n").slice(0, -1);
      if (step || !lines.at(-1)?.startsWith("1,p,r,")) return false;
      step = match.game.step;
      const thrown = lines.at(-1).split(",")[4];
      const chain = lines.slice(0, -1).reduce((link, line) => chained(link, line.split(",")[5]), match.hash);
      const gives = (bytes) => draw(rollDice(match.seed, lines.length - 1, chained(chain, bytes)), thrown.length);
      let number = 1000;
      while (gives(bytesFor(number)).join("") !== thrown) number++;
      const moves = `${match.moves.slice(0, -33)}${bytesFor(number)}\n`;
      evening.table = { ...evening.table, match: { ...match, moves, chain: chained(chain, bytesFor(number)) } };
    };
    const { record, witness, watcher } = witnessed({ meddle });
    expect(check(record, watcher).result).toBe("checked");
    expect(check(record, witness)).toEqual({ result: "failed", problem: "bytes", step });
  });

  test("a roll that the table dropped, and played by its timer, is counted as lost", () => {
    const meddle = once((evening) => evening.wait(evening.timeLeft) ?? true);
    const { record, witness } = witnessed({ meddle });
    expect(check(record, witness)).toMatchObject({ result: "checked", lost: 1 });
  });

  describe("when a roll of this browser's was played with other bytes", () => {
    const meddle = once((evening, move) => evening.do("Anna", "roll", { ...move, entropy: bytesFor(0) }));
    const { record, witness } = witnessed({ meddle });
    const { step } = meddle;
    const own = witness.sent[step];
    const rolls = Object.keys(witness.sent).length;
    const having = (roll) => ({ ...witness, sent: { ...witness.sent, [step]: { ...own, ...roll } } });
    const told = (...answers) =>
      answers.reduce((before, answer) => withAnswer(before, step, own.entropy, answer), having({ answer: "none" }));

    test.each([[[]], [["played", "overtaken"]]])(
      "after the answers %j it is reported, and accuses nobody",
      (answers) => {
        expect(check(record, told(...answers))).toEqual({ result: "checked", rolls: rolls - 1, lost: 0, elsewhere: 1 });
      },
    );

    test("it fails if the table answered as if it had played the roll", () => {
      expect(check(record, told("played", "none"))).toEqual({ result: "failed", problem: "bytes", step });
    });

    test("it fails even without an answer if the chain, the player or the dice set aside were changed", () => {
      for (const changed of [{ chain: SEED }, { player: "nobody" }, { entropy: bytesFor(0), choices: ["0s"] }]) {
        expect(check(record, having({ answer: "none", ...changed }))).toMatchObject({ result: "failed", step });
      }
    });

    test("it counts once if those bytes came from another tab, whichever tab stored its roll first", () => {
      const tabs = [witness, having({ entropy: bytesFor(0) })];
      for (const [first, second] of [tabs, tabs.toReversed()]) {
        expect(check(record, mergeWitnesses(first, second))).toEqual({ result: "checked", rolls, lost: 0 });
      }
      expect(check(record, mergeWitnesses(witness, having({ entropy: bytesFor(999) }))).result).toBe("failed");
    });
  });

  describe("with two tabs", () => {
    const { record, witness, watcher } = witnessed();

    test("every roll is counted, whichever tab made it", () => {
      const rolls = Object.entries(witness.sent);
      const [even, odd] = [0, 1].map((rest) => ({
        ...watcher,
        sent: Object.fromEntries(rolls.filter((_, at) => at % 2 === rest)),
      }));
      expect(check(record, mergeWitnesses(even, odd))).toEqual({ result: "checked", rolls: rolls.length, lost: 0 });
    });

    test("the dice that either tab set aside with the same bytes are accepted", () => {
      const [step, own] = Object.entries(witness.sent)[0];
      const slower = { ...witness, sent: { ...witness.sent, [step]: { ...own, choices: ["01"] } } };
      expect(check(record, mergeWitnesses(slower, witness)).result).toBe("checked");
    });

    test("a merge that adds nothing changes no byte, so tabs stop writing", () => {
      expect(JSON.stringify(mergeWitnesses(witness, watcher))).toBe(JSON.stringify(witness));
      expect(JSON.stringify(mergeWitnesses(witness, witness))).toBe(JSON.stringify(witness));
    });

    test.each([
      ["other dice", { seen: { 3: "111" } }, 3],
      ["another hash", { hash: SEED }, 0],
      ["a contradiction", { contradicted: 4 }, 4],
    ])("a table that showed the other tab %s fails", (_, shown, step) => {
      expect(check(record, mergeWitnesses(witness, { ...watcher, ...shown }))).toEqual({
        result: "failed",
        problem: "seen",
        step,
      });
    });
  });

  test("a second try at a step sends the first one's bytes, so dropping a roll gains no new dice", () => {
    const own = (number) => ({ player: "A", entropy: bytesFor(number), chain: SEED });
    const first = withRoll(newWitness("K7M2PX", { serial: 1, hash: SEED }), 4, { t: "roll", keep: [] }, own(1));
    expect(withRoll(first, 4, { t: "roll", keep: [2, 0] }, own(2)).sent).toEqual({
      4: { ...own(1), choices: ["", "02"] },
    });
  });
});
