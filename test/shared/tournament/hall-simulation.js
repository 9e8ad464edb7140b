// One seeded tournament with real dice and everything that can go wrong in a hall: phones that are offline, disagree,
// repeat themselves and cheat, and an organiser who mends it all. Three principles must hold throughout. Not playing
// never pays, nothing that someone entered is dropped or overwritten in silence, and the organiser is in charge.
import assert from "node:assert/strict";
import { isDeepStrictEqual as isEqual } from "node:util";
import { standingsOf } from "../../../shared/tournament/score/standings.ts";
import { readTournament } from "../../../shared/tournament/stored/rows.ts";
import { pick, seeded } from "../../support/games.js";
import { anyResult, Hall } from "../../support/hall.js";
import { isSameResult, Paper } from "./paper.js";
import { Scorer } from "./scorer.js";

const EVENTS = 200;
const PLAYERS = ["Anna", "Ben", "Cem", "Dora"];

/** What a few runs must meet between them, or they would prove little. */
export const HALL_OUTCOMES = [
  ...["result", "replace", "deleteResult", "add", "withdraw", "takeBack", "draw", "undoDraw", "swap", "closeTable"],
  ...["reopen", "take", "dismiss", "replace refused", "draw refused", "stranger refused", "restart", "flood"],
  ...["phone's result", "phone's correction", "question", "repeat", "sat out", "unplayed games", "leaves when out"],
];

const slotOf = ({ round, table, game }) => ({ round, table, game });
const isSameSlot = (a, b) => isEqual(slotOf(a), slotOf(b));
const placeOf = ({ standings }, id) => standings.find((line) => line.id === id).place;
const isCutDrawn = ({ rounds }) => rounds.some(({ kind }) => kind !== "points");
const isMendable = (state, round) => round === state.rounds.length || !isCutDrawn(state);

class Evening {
  met = new Set();
  paper = new Paper();
  /** The keys that the tournament has taken in. */
  keys = new Set();
  /** Each phone's latest result for a game that it was told is with the desk, until it is told the answer. */
  asked = [];
  undone = 0;

  constructor(seed, broken) {
    this.broken = broken;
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
    const hall = new Hall(settings, { seed }).add(between(1, 10), 3);
    for (const name of PLAYERS) hall.join(name).leave();
    const [card] = hall.desk.during(() => hall.desk.do({ t: "cards" }))[0].cards;
    this.hall = hall;
    this.wall = hall.connect("wall", { all: true });
    this.scorers = [
      ...PLAYERS.map((name) => new Scorer(hall, name)),
      ...["Opa's son", "the waiter", "desk"].map((who) => new Scorer(hall, who, card)),
    ];
  }

  pick(list) {
    return pick(this.random, list);
  }

  holds(property, isTrue) {
    if (!isTrue) this.broken(property);
  }

  restart() {
    const { hall } = this;
    const online = this.scorers.filter(({ isOffline }) => !isOffline);
    hall.phones = [];
    hall.sleep().desk = hall.connect("desk");
    this.wall = hall.connect("wall", { all: true });
    for (const scorer of online) scorer.connect();
    this.met.add("restart");
  }

  /** Gives the refusal, if there is one. */
  send(name, message, phone = this.hall.desk) {
    const before = this.hall.state;
    const answer = phone.send(message);
    this.met.add(answer.t === "done" ? name : `${name} refused`);
    if (answer.t === "done") return undefined;
    assert.deepEqual(this.hall.state, before, `a refused ${name} has changed something`);
    return answer;
  }

  note(result, by) {
    const { entrants } = this.hall.state;
    const withdrawn = entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id);
    this.paper.write(result, by, withdrawn);
  }

  draw() {
    const { hall } = this;
    const before = hall.state;
    if (this.send("draw", { t: "draw", round: before.rounds.length + 1 })) return;
    for (const games of this.paper.tables.values()) for (const game of games) game.isRecent = false;
    const couldChangeIt = ({ round }) => isCutDrawn(hall.state) && isMendable(before, round);
    this.holds(
      "a draw dismisses the questions that could change it",
      !hall.desk.known.desk.disputes.some(couldChangeIt),
    );
  }

  undoDraw() {
    const round = this.hall.state.rounds.length;
    if (round > 0 && !this.send("undoDraw", { t: "undoDraw", round })) this.undone++;
    this.holds("a draw is undone ten times at most", this.undone <= 10);
  }

  /** The organiser enters a game, or draws the next round. */
  goOn() {
    const { rounds } = this.hall.state;
    const open = rounds.at(-1)?.tables.flatMap((table, at) => (table.done ? [] : { table, at })) ?? [];
    if (open.length === 0) return this.draw();
    const { table, at } = this.pick(open);
    const result = {
      t: "result",
      round: rounds.length,
      table: at + 1,
      ...anyResult(this.random, rounds.at(-1), table),
    };
    assert.equal(this.send("result", result), undefined);
    this.note(result);
  }

  anyGame() {
    const games = this.hall.state.rounds.flatMap(({ tables }, round) =>
      tables.flatMap(({ games }, at) => games.map((_, game) => ({ round: round + 1, table: at + 1, game: game + 1 }))),
    );
    return this.pick(this.random() < 0.5 ? games : games.slice(-4));
  }

  /** The organiser replaces or deletes any game. */
  mend(name) {
    const { state } = this.hall;
    const slot = this.anyGame();
    if (!slot) return;
    const round = state.rounds[slot.round - 1];
    const other = anyResult(this.random, round, round.tables[slot.table - 1], slot.game);
    const message = name === "deleteResult" ? { t: name, ...slot } : { t: "result", ...slot, ...other, replace: true };
    if (name === "stranger") return assert.ok(this.send(name, message, this.wall));
    const refusal = this.send(name, message);
    if (!refusal && name === "replace") this.note(message);
    if (!refusal && name === "deleteResult") this.paper.gamesAt(slot).splice(slot.game - 1, 1);
    const namesLaterGame = round.kind !== "points" && refusal?.reason === "played" && refusal.game > slot.game;
    if (isMendable(state, slot.round)) this.holds(`an organiser can ${name} any game`, !refusal || namesLaterGame);
    else this.holds("a game stands once a draw has followed from it", isEqual(this.hall.state.rounds, state.rounds));
  }

  answer(name) {
    const dispute = this.pick(this.hall.desk.known.desk.disputes);
    if (!dispute) return;
    const message = name === "take" ? { ...dispute, t: "result", replace: true } : { t: name, ...slotOf(dispute) };
    if (this.send(name, message)) return;
    const standing = this.paper.gamesAt(dispute)[dispute.game - 1];
    if (name === "take") this.note(message);
    else if (standing) standing.by = undefined;
  }

  /** One result leaves a phone, for the first time or again. */
  deliver(scorer, result) {
    const { hall, paper } = this;
    const before = hall.state;
    const isRepeat = this.keys.has(result.key);
    const { written } = hall;
    const { questions } = scorer.phone.known;
    const refusal = this.send(result.replace ? "phone's correction" : "phone's result", result, scorer.phone);
    if (isRepeat) {
      this.met.add("repeat");
      this.holds("a repeated key changes nothing", hall.written === written);
    } else if (!refusal || refusal.reason === "conflict") {
      this.keys.add(result.key);
      this.asked = this.asked.filter(
        (old) => old.scorer !== scorer || !isSameSlot(this.toldAbout(old, questions) ?? old.result, result),
      );
    }
    const tableIn = ({ rounds }) => rounds[result.round - 1]?.tables[result.table - 1];
    const games = paper.gamesAt(result);
    const standing = games[result.game - 1];
    if (!isEqual(tableIn(before)?.games, tableIn(hall.state)?.games)) {
      const isOwn = standing?.by === scorer && standing.isRecent !== false && standing === games.at(-1);
      this.holds("a table replaces only its own latest game", !result.replace || isOwn);
      this.holds("no table changes a game after the end", before.phase !== "over");
      this.note(result, scorer);
    } else if (!refusal && !isRepeat) {
      this.holds("a result that is done stands", standing && isSameResult(standing, result));
    }
    this.holds(
      "a result whose number skips a game becomes a question",
      refusal?.reason !== "order" || !tableIn(before),
    );
    if (refusal?.reason === "conflict" && !isRepeat) {
      this.met.add("question");
      this.asked.push({ scorer, result });
    } else if (refusal && !isRepeat && (result.replace || tableIn(before)?.closed)) {
      // The organiser may have shortened the round, so that it has no such game.
      const isBeyondRound = result.game > tableIn(before)?.goal.games;
      const isMeant = isBeyondRound || (refusal.reason !== "played" && refusal.reason !== "table_done");
      this.holds("a late correction, or a result for a closed table, becomes a question", isMeant);
    }
  }

  usePhone() {
    const scorer = this.pick(this.scorers);
    const deed = this.pick(["enter", "enter", "enter", "correct", "correct", "cheat", "repeat", "signal", "signal"]);
    if (deed === "signal") scorer.isOffline ? scorer.connect() : scorer.phone.leave();
    else if (deed !== "repeat") scorer.enter(this.random, ["enter", "correct", "cheat"].indexOf(deed));
    if (scorer.isOffline) return;
    for (const result of scorer.queue.splice(0)) {
      scorer.sent.push(result);
      this.deliver(scorer, result);
    }
    const old = this.pick(scorer.sent.filter(({ key }) => this.keys.has(key)));
    if (deed === "repeat" && old) this.deliver(scorer, old);
  }

  withdraw(id, phone) {
    const before = this.hall.state;
    if (this.send("withdraw", { t: "withdraw", ids: [id] }, phone) || before.rounds.length === 0) return;
    const { state } = this.hall;
    if (before.entrants.find((entrant) => entrant.id === id).withdrawn) return;
    const behind = ({ standings }) => standings.filter(({ place }) => place > placeOf({ standings }, id));
    if (before.phase === "over") {
      return this.holds("a withdrawal after the end changes no place", isEqual(state.standings, before.standings));
    }
    if (!isCutDrawn(state)) {
      const isGone = (line) => state.entrants.find((entrant) => entrant.id === line.id).withdrawn;
      return this.holds("whoever withdraws in the points rounds comes last", behind(state).every(isGone));
    }
    const isIn = (one) => this.hall.visit("a fan", { entrant: one }).status.entrant.out === false;
    const table = before.rounds.at(-1).tables.find(({ players }) => players.includes(id));
    const lost = table?.games.filter(({ halves }) => halves.at(-1) === id).length;
    if (!table || lost === table.goal.lives) {
      this.met.add("leaves when out");
      this.holds("whoever is out keeps their place", isEqual(state.standings, before.standings));
    } else {
      const wereBehind = behind(before).filter((line) => !isIn(line.id));
      const hasKeptUp = wereBehind.every((line) => placeOf(state, line.id) >= placeOf(state, id));
      this.holds("whoever withdraws after the cut goes out at that moment", hasKeptUp && !isIn(id));
    }
  }

  /** A player tries what only an organiser may do. */
  meddle() {
    const { phone, isOffline, card } = this.pick(this.scorers);
    const { you: id } = phone.known;
    if (isOffline || card || !id || this.hall.state.rounds.length === 0) return;
    if (this.random() < 0.3) return this.withdraw(id, phone);
    const refusal = this.send("rename", { t: "rename", id, name: `Ace ${this.keys.size}`, team: "Team 0" }, phone);
    this.holds("after the draw only an organiser changes a name or a team", refusal);
  }

  flood() {
    const { hall } = this;
    const askers = Array.from({ length: 20 }, (_, n) => hall.connect(`asker ${n}`));
    const canAsk = hall.state.rounds.length > 0;
    if (canAsk && askers.every((phone) => phone.send({ t: "join", name: phone.who }).reason === "locked")) {
      this.met.add("flood");
      this.holds("made-up requests to join hide no real one", hall.desk.known.desk.asking.length === askers.length);
    }
    for (const phone of askers) phone.leave();
  }

  step() {
    const { hall } = this;
    const { entrants, rounds } = hall.state;
    const anyone = () => this.pick(entrants)?.id ?? "e1";
    const round = rounds.length || 1;
    const withdrawn = entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id);
    const mishaps = [
      ...["replace", "deleteResult", "stranger"].map((name) => () => this.mend(name)),
      ...["take", "dismiss"].map((name) => () => this.answer(name)),
      () => this.send("add", { t: "add", entrants: [{ name: "Late" }] }),
      () => this.withdraw(anyone()),
      () => this.send("takeBack", { t: "withdraw", ids: withdrawn.slice(-1), withdrawn: false }),
      () => this.send("rename", { t: "rename", id: anyone(), name: "Anna" }),
      () => this.meddle(),
      () => this.random() < 0.3 && this.flood(),
      () => this.draw(),
      () => this.undoDraw(),
      () => {
        for (let times = this.random() < 0.1 ? 11 : 0; times > 0; times--) this.undoDraw() ?? this.draw();
      },
      () => this.send("swap", { t: "swap", a: anyone(), b: anyone() }),
      () => this.send("closeTable", { t: "closeTable", round, table: 1 }),
      () => this.send("reopen", { t: "closeTable", round: this.pick([1, round]), table: 1, closed: false }),
      () => this.send("configure", { t: "configure", games: this.pick([1, 2, 3]), lives: this.pick([1, 2]) }),
      () => hall.pass(this.pick([100, 5000, 60_000])),
      () => hall.pass(10_000).sleep(),
      () => this.restart(),
    ];
    const chance = this.random();
    if (chance < 0.45) this.pick(mishaps)();
    else if (chance < 0.85) this.usePhone();
    else this.goOn();
  }

  check() {
    const { hall, paper } = this;
    const { state } = hall;
    assert.deepEqual(readTournament((key) => hall.rows.get(key)).value, hall.tournament, "the rows");
    assert.deepEqual(this.wall.known.state, state, "the wall");
    const present = state.rounds.at(-1)?.tables ?? [];
    for (const { phone, card } of this.scorers.filter(({ isOffline }) => !isOffline)) {
      const { known } = phone;
      const table = card ? present[0] : present.find(({ players }) => players.includes(known.you));
      const seen = (one) => one && [one.players, one.games, one.done, one.left];
      assert.deepEqual(seen(known.table ?? undefined), seen(table), "a phone's table");
      assert.equal(known.status.phase, state.phase, "a phone's phase");
    }
    for (const [round, { kind, tables }] of state.rounds.entries()) {
      for (const [at, { games, players, left, goal }] of tables.entries()) {
        const written = paper.gamesAt({ round: round + 1, table: at + 1 });
        assert.deepEqual(...[games, written].map((list) => list.map(({ halves }) => halves)), "the games");
        if (kind === "points") continue;
        const lost = (id) => games.filter(({ halves }) => halves.at(-1) === id).length;
        const hasSatOut = (id) => written.some(({ absent }) => absent.includes(id));
        const isOut = (id) => id in left || lost(id) === goal.lives;
        this.holds("nobody keeps a life by sitting out a game", players.filter(hasSatOut).every(isOut));
        assert.ok(
          players.every((id) => lost(id) <= goal.lives),
          "someone has played without a life",
        );
      }
    }
    const seated = present.flatMap(({ players }) => players);
    assert.equal(new Set(seated).size, seated.length, "someone sits twice");
    this.checkQuestions();
  }

  /** What a phone was told about its question. The game's number moves up when an earlier game is deleted. */
  toldAbout({ scorer, result }, questions = scorer.phone.known.questions) {
    return questions.find(({ key }) => key === result.key);
  }

  /** A phone that was told "conflict" has its result at the desk, or knows the answer as soon as it has a signal. */
  checkQuestions() {
    const { disputes } = this.hall.desk.known.desk;
    this.asked = this.asked.filter(({ scorer, result }) => {
      const told = this.toldAbout({ scorer, result });
      const isAtDesk = disputes.some((dispute) => isSameSlot(dispute, told ?? result) && isSameResult(dispute, result));
      if (scorer.isOffline || (isAtDesk && !told?.answer)) return true;
      this.holds("a question stays at the desk until its sender is told the answer", told?.answer);
      return false;
    });
  }

  checkStandings() {
    const { state } = this.hall.pass(10_000);
    const { standings, entrants, rounds } = state;
    const ids = entrants.map(({ id }) => id);
    const totals = new Map(ids.map((id) => [id, 0]));
    for (const [at, round] of rounds.entries()) {
      if (round.kind !== "points") continue;
      const costs = this.paper.costOf(round, at + 1, ids);
      const tables = round.tables.map((table) => ({ ...table, closed: true }));
      for (const { id, penalties, lost } of standingsOf({ ...state, rounds: [{ ...round, tables }] })) {
        const cost = costs.get(id);
        const isRight = penalties === cost.penalties && lost === cost.lost;
        if (cost.satOut) this.holds("whoever sits out a game gets the round's worst", isRight);
        else if (cost.unplayed > 0) this.holds("games that a table did not play count as average", isRight);
        else this.holds("a round costs what the paper says", isRight);
        if (cost.satOut || cost.unplayed > 0) this.met.add(cost.satOut ? "sat out" : "unplayed games");
        totals.set(id, totals.get(id) + penalties);
      }
    }
    this.holds(
      "the standings add up the rounds",
      standings.every(({ id, penalties }) => totals.get(id) === penalties),
    );
    for (const [at, { place }] of standings.entries()) assert.ok(place === at + 1 || place === standings[at - 1].place);
    for (const { known } of this.scorers.map(({ phone }) => phone).filter(({ known }) => known.you)) {
      assert.equal(known.status.entrant.place, placeOf(state, known.you), "a phone's place");
    }
  }
}

/** `broken` is called with each property that fails. */
export function simulateHall(seed, broken = assert.fail) {
  const evening = new Evening(seed, broken);
  const { hall } = evening;
  try {
    for (let events = 0; events < EVENTS && (hall.state.phase !== "over" || evening.random() < 0.9); events++) {
      evening.step();
      evening.check();
    }
    if (hall.state.phase === "joining") evening.send("add", { t: "add", entrants: [{ name: "X" }, { name: "Y" }] });
    for (let events = 0; hall.state.phase !== "over"; events++) {
      assert.ok(events < 500, "it does not end");
      evening.goOn();
    }
    for (const scorer of evening.scorers) if (scorer.isOffline) scorer.connect();
    evening.check();
    evening.checkStandings();
  } catch (cause) {
    throw new Error(`seed ${seed}, in a hall: ${cause.message}`, { cause });
  }
  return { met: evening.met, games: evening.paper.size };
}
