// One seeded online tournament, with calls that fail, come twice and come late, objects that are killed, players who
// leave or never come, and an organiser who meddles. In the end the score must hold exactly the games that the tables
// finished, staying away must not have paid, and deleting the tournament must leave none of its tables.
import assert from "node:assert/strict";
import { check, unpackRecord } from "../../../shared/fair/index.ts";
import { standingsOf } from "../../../shared/tournament/score/standings.ts";
import { Circuit } from "../../support/circuit.js";
import { pick, seeded } from "../../support/games.js";

const MINUTE = 60_000;

const FATES = {
  lost: { arrivals: [], answer: "fails" },
  "answer lost": { arrivals: [10], answer: "fails" },
  hangs: { arrivals: [], answer: "never" },
  twice: { arrivals: [10, 45_000], answer: "arrives" },
  late: { arrivals: [70_000], answer: "arrives" },
  "fails, then arrives": { arrivals: [5 * MINUTE], answer: "fails" },
};

/** What a few runs must meet between them, or they would prove little. */
export const ONLINE_OUTCOMES = [
  ...Object.keys(FATES),
  ...[
    "taken",
    "unreachable",
    "hall killed",
    "table killed",
    "left",
    "withdraw",
    "closeTable",
    "swap",
    "undoDraw",
    "pause",
    "no-show",
    "nobody came",
  ],
];

function mishapsOf(circuit, random, met) {
  const { hall, players } = circuit;
  const send = (message) => hall.desk.send(message).t === "done" && met.add(message.t);
  const round = () => hall.tournament.rounds.length;
  const anyone = () => pick(random, players);
  return [
    () => {
      hall.phones = [];
      hall.sleep().desk = hall.connect("desk", { all: true });
      for (const player of players) if (!player.isGone) player.connect();
      met.add("hall killed");
    },
    () => {
      const { home } = anyone();
      if (!home) return;
      home.restart();
      for (const player of players) if (player.home === home) circuit.after(random() * 3000, () => player.sitDown());
      met.add("table killed");
    },
    () => {
      const player = anyone();
      if (player.isGone) return;
      player.leave();
      circuit.after(random() * 5 * MINUTE, () => player.connect());
      met.add("left");
    },
    () => {
      const player = anyone();
      if (player.home && !player.send({ t: "pause" })) met.add("pause");
    },
    () => random() < 0.3 && send({ t: "withdraw", ids: [anyone().id] }),
    () => send({ t: "withdraw", ids: [anyone().id], withdrawn: false }),
    () => random() < 0.3 && send({ t: "closeTable", round: round(), table: 1 }),
    () => send({ t: "swap", a: anyone().id, b: anyone().id }),
    () => random() < 0.3 && send({ t: "undoDraw", round: round() }) && send({ t: "draw", round: round() + 1 }),
    () => send({ t: "draw", round: round() + 1 }),
  ];
}

function checkScore({ hall, tables }) {
  const { state } = hall;
  assert.deepEqual(hall.desk.known.state.rounds, state.rounds, "the desk");
  const drawn = state.rounds.flatMap((round) => round.tables);
  const codes = hall.tournament.rounds.flatMap((round) => round.tables.map(({ link }) => link.code));
  for (const [at, { games, players, done }] of drawn.entries()) {
    // A table that withdrawals have left with nothing to play may never be made.
    if (games.length === 0 && !tables.has(codes[at])) continue;
    const { finished, table } = tables.get(codes[at]);
    const counted = games.map(({ halves, shockOuts }) => ({
      loser: halves.at(-1),
      knocks: players.map((id) => halves.filter((loser) => loser === id).length),
      shockOuts: players.map((id) => shockOuts[id] ?? 0),
    }));
    const played = finished.map(({ game }) => {
      const of = (figure) => players.map((id) => game.players.find((player) => player.id === id)?.[figure] ?? 0);
      return { loser: game.loser, knocks: of("knocks"), shockOuts: of("shockOuts") };
    });
    assert.deepEqual(counted, played, "the games that count");
    assert.ok(done && table.match?.game.loser !== null && table.again.startsAt === null, "a table plays on");
    for (const { record } of finished) assert.deepEqual(check(unpackRecord(record)), { result: "consistent" });
  }
  return drawn.flatMap(({ games }) => games).length;
}

/** Those who had not come to their table by the end of its first game have missed the round. */
function checkNoShows({ hall, tables }, neverCome, holds, met) {
  const { state, tournament } = hall;
  const placeOf = (id) => state.standings.find((line) => line.id === id).place;
  const goneForGood = new Set();
  for (const round of tournament.rounds) {
    const drawn = round.tables.flatMap(({ players }) => players);
    holds("whoever has not come is not drawn again", !drawn.some((id) => goneForGood.has(id)));
    const missing = round.tables.flatMap(({ link, players, games, left }) => {
      const home = tables.get(link.code);
      const wasLeftToItself = home?.came.size === 0 && !link.closing && link.withdrawn.length === 0;
      if (wasLeftToItself) met.add("nobody came");
      return games.length > 0 || wasLeftToItself ? players.filter((id) => !home.came.has(id) && left[id] !== 0) : [];
    });
    const came = round.tables.flatMap(({ link }) => [...(tables.get(link.code)?.came ?? [])]);
    const lines = standingsOf({ ...state, rounds: [round] });
    for (const id of missing) {
      met.add("no-show");
      if (neverCome.some((player) => player.id === id)) goneForGood.add(id);
      const own = lines.find((line) => line.id === id);
      const isWorst =
        own.shockOuts === 0 && lines.every((line) => line.penalties <= own.penalties && line.lost <= own.lost);
      if (round.kind === "points") holds("whoever does not come gets the round's worst", isWorst);
      else
        holds(
          "whoever does not come is out, behind all who came",
          came.every((one) => placeOf(one) < placeOf(id)),
        );
    }
  }
}

/** Whoever withdraws from the final is behind all who stayed and lost a game that ended later. */
function checkWithdrawals({ hall, tables }, holds) {
  const { kind, tables: drawn } = hall.tournament.rounds.at(-1);
  const [{ link, games, noShows = [] }] = drawn;
  if (kind !== "final" || !tables.has(link.code)) return;
  const { withdrawnAfter } = tables.get(link.code);
  const placeOf = (id) => hall.state.standings.find((line) => line.id === id).place;
  for (const [id, over] of withdrawnAfter) {
    const losers = games.slice(over).map(({ halves }) => halves.at(-1));
    const stayed = losers.filter((loser) => !withdrawnAfter.has(loser) && !noShows.includes(loser));
    const isBehind = stayed.every((loser) => placeOf(loser) < placeOf(id));
    holds("whoever withdraws from the final goes out at that moment", isBehind);
  }
}

/** `broken` is called with each property that fails. */
export function simulateOnline(seed, broken = assert.fail) {
  const holds = (property, isTrue) => isTrue || broken(property);
  const random = seeded(seed);
  const met = new Set();
  const settings = {
    rules: { coasters: 3, game: pick(random, ["final", "half"]) },
    turnSeconds: pick(random, [0, 5, 30]),
    tableSize: pick(random, [3, 4]),
    rounds: pick(random, [0, 1, 2]),
    games: pick(random, [1, 2]),
    cut: pick(random, [0, 4, 6]),
    lives: pick(random, [1, 2]),
    finalSize: 3,
  };
  const circuit = new Circuit(settings, 6 + Math.floor(random() * 4), { seed });
  const { hall } = circuit;
  const calm = circuit.fate;
  circuit.fate = () => {
    if (random() < 0.5) return calm();
    const name = pick(random, Object.keys(FATES));
    met.add(name);
    return FATES[name];
  };
  const taken = new Map();
  circuit.isTaken = (code) => {
    if (!taken.has(code)) taken.set(code, random() < 0.1 && met.add("taken"));
    return taken.get(code);
  };
  try {
    hall.desk = hall.connect("desk", { all: true });
    const neverCome = circuit.players.slice(0, pick(random, [0, 0, 1, 2, 5]));
    for (const player of neverCome) player.leave();
    hall.draw();
    const mishaps = mishapsOf(circuit, random, met);
    for (let events = 0; events < 60 && hall.state.phase !== "over"; events++) {
      circuit.pass(pick(random, [5, 15, 1000, 20_000, 2 * MINUTE]));
      if (hall.desk.known.desk.unreachable.length > 0) met.add("unreachable");
      pick(random, mishaps)();
    }
    // Calls go on failing, but nobody has to do anything but play.
    circuit.pass(24 * 60 * MINUTE, () => hall.desk.known.status.phase === "over");
    if (!holds("no round waits for the organiser", hall.state.phase === "over")) return { met, games: 0 };
    const stormy = circuit.fate;
    circuit.fate = calm;
    circuit.pass(120 * MINUTE);
    assert.ok(hall.alarm > circuit.clock.now + 1440 * MINUTE, "the tournament is still trying something");
    const games = checkScore(circuit);
    checkNoShows(circuit, neverCome, holds, met);
    checkWithdrawals(circuit, holds);
    circuit.fate = stormy;
    hall.desk.do({ t: "delete" }).sleep();
    circuit.pass(24 * 60 * MINUTE);
    holds("deleting a tournament deletes its tables", circuit.tables.size === 0 && hall.rows.size === 0);
    return { met, games };
  } catch (cause) {
    throw new Error(`seed ${seed}, online: ${cause.message}`, { cause });
  }
}
