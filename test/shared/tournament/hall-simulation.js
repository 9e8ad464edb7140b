// One seeded tournament with real dice and everything that can go wrong in a hall. Beside it runs a paper card: a
// plain list of the results that were accepted, from which the standings are added up a second time.
import assert from "node:assert/strict";
import { readTournament } from "../../../shared/tournament/stored/rows.ts";
import { pick, seeded } from "../../support/games.js";
import { anyResult, Hall } from "../../support/hall.js";

const EVENTS = 150;

/** What a few runs must meet between them, or they would prove little. */
export const HALL_OUTCOMES = [
  ...["result", "repeat", "replace", "add", "withdraw", "takeBack", "draw", "undoDraw", "swap", "closeTable"],
  ...["conflict refused", "replace refused", "draw refused", "stranger refused", "restart"],
];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

class Evening {
  met = new Set();
  /** By slot, the result that was accepted last. */
  paper = new Map();

  constructor(seed) {
    this.random = seeded(seed);
    const between = (least, most) => least + Math.floor(this.random() * (most - least + 1));
    const settings = {
      rules: { game: this.pick(["final", "final", "strokes", "half"]) },
      tableSize: between(3, 6),
      rounds: between(0, 3),
      games: between(1, 3),
      cut: this.pick([0, 2, 5, 8]),
      lives: between(1, 3),
      finalSize: between(2, 5),
      bothHalves: between(2, 3),
    };
    this.hall = new Hall(settings, { seed }).add(between(2, 12), 3);
    for (const name of ["Anna", "Ben", "Cem"]) this.hall.join(name);
    this.connect();
  }

  pick(list) {
    return pick(this.random, list);
  }

  connect() {
    const { hall } = this;
    hall.phones = [];
    hall.desk = hall.connect("desk");
    this.wall = hall.connect("wall", { all: true });
    this.players = ["Anna", "Ben", "Cem"].map((name) => hall.connect(name));
    this.card = hall.connect("card", { table: 1 });
  }

  send(name, message, phone = this.hall.desk) {
    const before = this.hall.state;
    const isDone = phone.send(message).t === "done";
    this.met.add(isDone ? name : `${name} refused`);
    if (!isDone || name === "repeat") assert.deepEqual(this.hall.state, before, `${name} has changed something`);
    if (isDone && message.t === "result") this.paper.set(`${message.round} ${message.table} ${message.game}`, message);
    return isDone;
  }

  enter() {
    const { rounds } = this.hall.state;
    const open = rounds.at(-1)?.tables.flatMap((table, at) => (table.done ? [] : { table, at })) ?? [];
    if (open.length === 0) return this.send("draw", { t: "draw", round: rounds.length + 1 });
    const { table, at } = this.pick(open);
    const result = anyResult(this.random, rounds.at(-1), table);
    assert.ok(this.send("result", { t: "result", round: rounds.length, table: at + 1, ...result }));
  }

  /** Sends an earlier result again: as it was, or as another. */
  resend(name) {
    const old = this.pick([...this.paper.values()]);
    if (!old) return;
    const round = this.hall.state.rounds[old.round - 1];
    const other = anyResult(this.random, round, round.tables[old.table - 1], old.game);
    if (name === "repeat") assert.ok(this.send(name, old), "a repeat was refused");
    else if (name === "stranger") assert.ok(!this.send(name, { ...old, ...other, replace: true }, this.wall));
    else this.send(name, { ...old, ...other, replace: name === "replace" });
  }

  step() {
    const { hall } = this;
    const { entrants, rounds } = hall.state;
    const anyone = () => this.pick(entrants)?.id ?? "e1";
    const round = rounds.length || 1;
    const withdrawn = entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id);
    const mishaps = [
      ...["repeat", "conflict", "replace", "stranger"].map((name) => () => this.resend(name)),
      () => this.send("add", { t: "add", entrants: [{ name: "Late" }] }),
      () => this.send("withdraw", { t: "withdraw", ids: [anyone()] }),
      () => this.send("takeBack", { t: "withdraw", ids: withdrawn.slice(0, 1), withdrawn: false }),
      () => this.send("rename", { t: "rename", id: anyone(), name: "Anna" }),
      () => this.send("draw", { t: "draw", round: round + 1 }),
      () => this.send("undoDraw", { t: "undoDraw", round }),
      () => this.send("swap", { t: "swap", a: anyone(), b: anyone() }),
      () => this.send("closeTable", { t: "closeTable", round, table: 1 }),
      () => this.send("configure", { t: "configure", games: this.pick([1, 2, 3]), lives: this.pick([1, 2]) }),
      () => hall.pass(this.pick([100, 5000, 60_000])),
      () => hall.pass(10_000).sleep(),
      () => {
        hall.sleep();
        this.connect();
        this.met.add("restart");
      },
    ];
    if (this.random() < 0.6) this.pick(mishaps)();
    else this.enter();
  }

  check() {
    const { hall, paper } = this;
    const { state } = hall;
    assert.deepEqual(readTournament((key) => hall.rows.get(key)).value, hall.tournament, "the rows");
    assert.deepEqual(this.wall.known.state, state, "the wall");
    const present = state.rounds.at(-1)?.tables ?? [];
    for (const { known, listener } of [...this.players, this.card]) {
      const table = listener.table ? present[0] : present.find(({ players }) => players.includes(known.you));
      const seen = (one) => one && [one.players, one.games, one.done, one.left];
      assert.deepEqual(seen(known.table ?? undefined), seen(table), "a phone's table");
      assert.equal(known.status.phase, state.phase, "a phone's phase");
    }
    const games = state.rounds.flatMap(({ tables }, round) =>
      tables.flatMap((table, at) =>
        table.games.map(({ halves }, game) => [`${round + 1} ${at + 1} ${game + 1}`, halves]),
      ),
    );
    assert.deepEqual(new Map(games), new Map([...paper].map(([slot, { halves }]) => [slot, halves])), "the games");
    const seated = present.flatMap(({ players }) => players);
    assert.equal(new Set(seated).size, seated.length, "someone sits twice");
  }

  /** Adds up the paper card for everyone who sat through every points round. */
  checkStandings() {
    const { standings, entrants, rounds, settings } = this.hall.pass(10_000).state;
    const results = [...this.paper.values()].filter(({ round }) => rounds[round - 1].kind === "points");
    const pointsRounds = rounds.filter(({ kind }) => kind === "points");
    for (const { id, penalties, lost, shockOuts } of standings) {
      if (
        !pointsRounds.every(({ tables }) => tables.some(({ players, left }) => players.includes(id) && !(id in left)))
      )
        continue;
      const knocks = ({ halves }) =>
        settings.rules.game === "final" && `${halves}` === `${id},${id}`
          ? settings.bothHalves
          : halves.filter((loser) => loser === id).length;
      const expected = [
        sum(results.map(knocks)),
        results.filter(({ halves }) => halves.at(-1) === id).length,
        sum(results.map((result) => result.shockOuts[id] ?? 0)),
      ];
      assert.deepEqual([penalties, lost, shockOuts], expected, "the sums");
    }
    const gone = standings.map(({ id }) => entrants.find((entrant) => entrant.id === id).withdrawn);
    assert.deepEqual(gone, gone.toSorted(), "someone who has withdrawn is ahead");
    for (const [at, { place }] of standings.entries()) assert.ok(place === at + 1 || place === standings[at - 1].place);
    for (const { known } of this.players.filter(({ known }) => known.you)) {
      assert.equal(known.status.entrant.place, standings.find(({ id }) => id === known.you).place, "a phone's place");
    }
  }
}

export function simulateHall(seed) {
  const evening = new Evening(seed);
  const { hall } = evening;
  try {
    for (let events = 0; events < EVENTS && (hall.state.phase !== "over" || evening.random() < 0.8); events++) {
      evening.step();
      evening.check();
    }
    if (hall.state.phase === "joining") evening.send("add", { t: "add", entrants: [{ name: "X" }, { name: "Y" }] });
    for (let events = 0; hall.state.phase !== "over"; events++) {
      assert.ok(events < 500, "it does not end");
      evening.enter();
    }
    evening.check();
    evening.checkStandings();
  } catch (cause) {
    throw new Error(`seed ${seed}, in a hall: ${cause.message}`, { cause });
  }
  return { met: evening.met, games: evening.paper.size };
}
