// One seeded evening of everything that can happen to a table, with the promises checked after each event.
import assert from "node:assert/strict";
import { check } from "../../shared/fair/index.ts";
import { CHOICES, legalMoves, PRESET_NAMES } from "../../shared/rules/index.ts";
import { readTable, tableView, wakeAt } from "../../shared/table/index.ts";
import { isEveryoneSettled } from "../../shared/table/people/presence.ts";
import { Evening, MINUTE, SECOND, tokenOf } from "../support/evening.js";
import { pick } from "../support/games.js";
import { PeopleProperties } from "./people-properties.js";

const PEOPLE = ["Anna", "Ben", "Cem", "Dora", "Emil", "Fay", "Gus", "Hana", "Ivo", "Jo"];
const MOVES = ["roll", "lift", "cupDown"];
const FOR_HOST = "configure addBot remove admit lock coach order handOver wipe endGame hostKey".split(" ");
const EVENTS = 400;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function checkGame({ table, view: { game, match } }, said) {
  if (!game) return;
  assert.equal(game.pile + sum(game.players.map(({ coasters }) => coasters)), match.rules.coasters, "coasters");
  if (game.loser !== null) return assert.equal(match.seed, table.match.seed);
  assert.ok(!said.includes(table.match.seed), "the seed is out");

  // With other dice under every cup, and another seed, the view must be the very same.
  const swapped = (turn) => ({
    ...turn,
    dice: turn.dice.map((face, at) => (turn.covered && !turn.kept.includes(at) ? (face % 6) + 1 : face)),
  });
  const real = table.match.game;
  const other = { ...real, done: real.done.map(swapped), turn: swapped(real.turn) };
  const twin = { ...table, match: { ...table.match, game: other, seed: "", moves: "" } };
  assert.equal(JSON.stringify(tableView(twin, 0, 0)), JSON.stringify(tableView(table, 0, 0)), "a covered die is out");
}

function checkPlaces({ table, view }) {
  const distinct = (list) => new Set(list).size === list.length;
  const seats = table.seats.map(({ id }) => id);
  assert.ok(distinct([...seats, ...table.queue.map(({ id }) => id)]) && seats.length <= table.rules.seats, "seats");
  assert.equal(view.seats.length, table.seats.length, "a seat without a person");
  for (const field of ["id", "name", "tokenHash"])
    assert.ok(distinct(table.club.people.flatMap((one) => one[field] ?? [])), field);
  assert.ok(distinct(view.claims.map(({ id }) => id)), "claims");
  assert.ok(!view.removed.some(({ id }) => seats.includes(id)), "someone removed is seated");
  for (const companion of view.seats.filter((seat) => seat.with)) {
    const bringer = view.seats.find(({ id }) => id === companion.with);
    // A loser who has made room for the queue leaves the companions seated.
    if (bringer) assert.equal(companion.connected, bringer.connected, "a companion is there without their phone");
    else assert.ok(table.completed > 0, "a companion sits without their phone");
    assert.ok(view.host !== companion.id && view.claims.every(({ approver }) => approver !== companion.id));
  }
  assert.ok(
    table.club.host === null || table.club.people.some(({ id, tokenHash }) => id === table.club.host && tokenHash),
    "the host has no token",
  );
}

function checkNotStuck({ table, view, now }) {
  const { game, match, seats, deadline } = view;
  assert.ok(wakeAt(table) > now, "an alarm in the past");
  if (!seats.some(({ bot, connected }) => connected && !bot)) return assert.equal(deadline, null, "a timer for nobody");
  const players = game?.turn
    ? seats.filter(({ id, bot }) => !bot && game.players.some((player) => player.id === id))
    : [];
  const present = players.filter(({ connected }) => connected);
  if (view.standIn && present.length > 0) {
    assert.ok(
      present.some((seat) => (seat.with ?? seat.id) === view.host),
      "an outsider stands in",
    );
  }
  const hostGoneAt = table.absences.find(({ id }) => id === view.host)?.since ?? now;
  const wait = game?.turn && present.length === 0 ? 10 * MINUTE : MINUTE;
  const lastGoneAt = Math.max(hostGoneAt, ...(wait > MINUTE ? table.absences.map(({ since }) => since) : []));
  assert.ok(hostGoneAt === now || wakeAt(table) <= lastGoneAt + wait, "no host, and no stand-in to come");
  if (!game?.turn || view.paused) return assert.equal(deadline, null);
  const seat = seats.find(({ id }) => id === game.turn);
  const isUpToPlayer = view.turnSeconds === 0 && seat && !seat.bot && !seat.away && !match.left.includes(seat.id);
  assert.ok(deadline === null ? isUpToPlayer : wakeAt(table) <= deadline, "nobody will ever move");
}

export class Simulation extends Evening {
  met = new Set();
  /** The game as it was shown at each step. */
  shown = new Map();
  lastMove = null;
  properties = new PeopleProperties(this);

  reload() {
    super.reload();
    this.properties.lookAgain();
  }

  happen(event, closed) {
    const before = this.table;
    const writes = this.writes;
    const outcome = super.happen(event, closed);
    const { view, table } = this;
    const said = JSON.stringify([view, outcome.relay, outcome.reply, outcome.refusal]);
    for (const [who, key] of this.hashes)
      assert.ok(!said.includes(key) && !said.includes(tokenOf(who)), "a token is out");
    const state = { table, view, now: this.now };
    checkGame(state, said);
    checkPlaces(state);
    checkNotStuck(state);
    this.checkScores(before, outcome, event.message?.t);
    if (view.game) this.checkHistory(view);
    this.properties.check(event, outcome, view);
    if (table.match?.game !== before.match?.game) assert.equal(this.writes, writes + 1, "a move was not stored");
    this.note(view, outcome);
    return outcome;
  }

  checkScores(before, { table, record, nextBook, refusal }, t) {
    if (record) assert.deepEqual(check(this.records.at(-1)), { result: "consistent" });
    const points = ({ club }) => sum(club.people.map(({ score }) => score.points));
    if (!nextBook && (t !== "wipe" || refusal)) assert.equal(points(table), points(before), "points");
  }

  checkHistory({ game, match }) {
    const at = `${match.serial}:${game.step}`;
    const text = JSON.stringify([game, match.chain]);
    assert.equal(this.shown.get(at) ?? text, text, "a step was played twice");
    assert.ok(!this.shown.has(`${match.serial}:${game.step + 1}`), "a step was lost");
    this.shown.set(at, text);
  }

  note(view, { refusal, rewelcomed, store, table }) {
    const states = {
      [refusal?.code]: refusal,
      "a seat handed on": rewelcomed,
      "a timeout": view.match?.overdue,
      "a stand-in": view.standIn,
      "someone away": view.seats.some(({ away }) => away),
      "a companion": view.seats.some((seat) => seat.with),
      "someone waiting": view.waiting.length,
      "a covered die": view.game?.players.some(({ dice }) => dice.includes(null)),
      "a change not written": !store && table !== this.stored,
    };
    for (const [name, holds] of Object.entries(states)) if (holds) this.met.add(name);
  }

  /** Sends a message, and checks that it was accepted only from someone entitled to it. */
  say(who, t, fields) {
    this.sockets.set(this.hashOf(who), null);
    const online = (key) => (this.sockets.has(key) ? (this.sockets.get(key) ?? this.now) : undefined);
    const { table: earlier, now, requests } = this;
    const skipsCatchingUp = earlier.match?.game.turn && isEveryoneSettled(earlier, { now, online, requests });
    // As a ping would, so that the view is the one by which the message is judged.
    this.happen({ t: "wake" });
    if (skipsCatchingUp && this.table.match?.game === earlier.match.game) {
      assert.equal(this.table, earlier, "a message would have missed a change among the people");
    }
    const { view, table } = this;
    const own = this.id(who);
    const id = fields?.as ?? own;
    const outcome = this.send(who, t, fields);
    if (outcome.refusal) return assert.equal(outcome.table, table, "a refused message changed the table");
    this.met.add(t);
    const isSeated = view.seats.some((seat) => seat.id === id);
    if (id !== own) {
      assert.equal(table.club.people.find((person) => person.id === id).companion?.of, own, `${t} for a stranger`);
    }
    if (t === "finishTurn") assert.ok(id === view.host || (isSeated && view.match.playForAt <= this.now), "finishTurn");
    if (FOR_HOST.includes(t)) assert.equal(id, view.host, `${t} by a guest`);
    if (["pause", "resume", "skip", "react", "again", "bring", "away"].includes(t))
      assert.ok(isSeated, `${t} by a watcher`);
    if (t === "start") assert.ok(id === view.host || (isSeated && view.game), "start by a guest");
    if (t === "answerClaim") assert.notEqual(id, fields.id, "a claimant decided");
    if (MOVES.includes(t) || t === "aside") {
      assert.ok(isSeated && id === view.game.turn && fields.step === view.game.step, `${t} out of turn`);
    } else if (!["skip", "finishTurn"].includes(t) && this.table.match && this.table.started === table.started) {
      assert.equal(this.table.match.game, table.match.game, `${t} moved dice`);
    }
  }

  get present() {
    return PEOPLE.filter((who) => this.sockets.has(this.hashOf(who)));
  }

  get isBotsRound() {
    const { game, players, left } = this.table.match ?? {};
    return game?.turn && players.every(({ id, bot }) => bot || left.includes(id) || !game.order.includes(id));
  }

  one(list) {
    return pick(this.random, list);
  }

  /** The person with this id if they are here, though now and then anyone else. */
  mostly(id) {
    return (
      (this.random() < 0.85 &&
        this.present.find((who) => this.id(who) === (this.view.seats.find((seat) => seat.id === id)?.with ?? id))) ||
      this.one(this.present)
    );
  }

  anyMove(who, stale = 0) {
    const { game, match } = this.view;
    const { t, ...move } = (game && this.one(legalMoves(match.rules, game))) ?? { t: "lift" };
    const entropy = Math.floor(this.random() * 2 ** 32)
      .toString(16)
      .padStart(32, "0");
    const as = this.view.seats.find(({ id }) => id === game?.turn)?.with && game.turn;
    this.lastMove = [who, t, { ...move, as, step: Math.max(0, (game?.step ?? 0) - stale), entropy }];
    this.say(...this.lastMove);
  }

  anySettings() {
    const [option, values] = this.one(Object.entries(CHOICES));
    const rules = { [option]: this.one(values), seats: this.one([2, 3, 4, 8]), coasters: this.one([3, 5, 13]) };
    return {
      preset: this.one(PRESET_NAMES),
      rules,
      turnSeconds: this.one([0, 5, 30]),
      loserLeaves: this.random() < 0.4,
    };
  }

  anyId() {
    return this.one(this.people)?.id ?? "nobody";
  }

  ringAt(time) {
    if (time - this.now > 20 * MINUTE) return false;
    this.now = Math.max(this.now, time);
    this.happen({ t: "wake" });
  }
}

function ringTwice(s) {
  if (s.ringAt(wakeAt(s.table)) === false) s.ringAt(s.now);
  assert.equal(s.happen({ t: "wake" }).store, false);
}

const byAnyone = (t, fields) => (s) => s.say(s.one(s.present), t, fields?.(s));
const byHost = (t, fields) => (s) => s.say(s.mostly(s.view.host), t, fields?.(s));

/** What can happen, with its weight. One that gives false did not happen after all. */
const HAPPENINGS = {
  "a join": [10, (s) => s.hello(s.one(s.cast), { watch: s.random() < 0.2, name: s.one(["Anna", "Ben", ""]) })],
  "a leave": [5, (s) => s.leave(s.one(s.present))],
  "a silent socket": [2, (s) => s.fallSilent(s.one(s.present))],
  "a move": [60, (s) => s.anyMove(s.mostly(s.view.game?.turn))],
  "a stale move": [3, (s) => s.anyMove(s.mostly(s.view.game?.turn), 1)],
  "a repeated move": [3, (s) => s.lastMove !== null && s.say(...s.lastMove)],
  "a move out of turn": [3, (s) => s.anyMove(s.one(s.present))],
  "an alarm on time": [12, (s) => s.ringAt(wakeAt(s.table))],
  "an early alarm": [3, (s) => s.ringAt(wakeAt(s.table) - 500)],
  "a late alarm": [3, (s) => s.ringAt(wakeAt(s.table) + MINUTE)],
  "an alarm twice": [3, ringTwice],
  "a long wait": [1, (s) => s.wait(s.one([40 * SECOND, 11 * MINUTE]))],
  "a reload": [6, (s) => s.reload()],
  "a restart": [1, (s) => s.sockets.clear() ?? s.reload()],
  "a burst of changes": [1, (s) => PEOPLE.forEach((name) => void s.say(s.present[0], "rename", { name }))],
};

const MESSAGES = [
  [3, byAnyone("sit", (s) => ({ wait: s.random() < 0.5 }))],
  [1, byAnyone("askToSit")],
  [2, byAnyone("resume")],
  [2, byAnyone("claim", (s) => ({ id: s.anyId() }))],
  [
    2,
    (s) =>
      s.say(s.mostly(s.view.game?.turn), "aside", { step: s.view.game?.step ?? 0, keep: s.one([[], [0], [1, 1]]) }),
  ],
  [
    2,
    (s) => {
      const { id = "nobody", approver } = s.one(s.view.claims) ?? {};
      s.say(s.mostly(approver), "answerClaim", { id, approve: s.random() < 0.7 });
    },
  ],
  [1, byAnyone("react", () => ({ reaction: "cheers" }))],
  [1, byAnyone("say", () => ({ text: "Prost" }))],
  [3, byAnyone("again", (s) => ({ ready: s.random() < 0.8 }))],
  [1, byAnyone("early", (s) => ({ round: (s.view.game?.lastCount?.round ?? 0) + 1 }))],
  [1, byAnyone("skip")],
  [2, byAnyone("bring", (s) => ({ name: s.one(["Kim", "Lou", "Anna"]), ask: s.random() < 0.5 }))],
  [2, (s) => s.say(s.one(s.present), s.one(["stand", "away", "back"]), { as: s.anyId() })],
  [1, byAnyone("learning", (s) => ({ on: s.random() < 0.5 }))],
  [1, (s) => s.wait(10 * SECOND) ?? byAnyone("finishTurn")(s)],
  ...["stand", "pause", "away", "back", "rounds", "sync"].map((t) => [1, byAnyone(t)]),
  [6, byHost("start")],
  [4, byHost("configure", (s) => s.anySettings())],
  [3, byHost("addBot", (s) => ({ level: s.one(["easy", "easy", "easy", "strong"]) }))],
  ...["remove", "admit", "handOver"].map((t) => [1, byHost(t, (s) => ({ id: s.one(s.view.asking)?.id ?? s.anyId() }))]),
  [1, byHost("lock", (s) => ({ locked: s.random() < 0.3 }))],
  [1, byHost("coach", () => ({ on: true }))],
  [1, byHost("order", (s) => ({ ids: s.table.seats.map(({ id }) => id).reverse() }))],
  [2, (s) => s.wait(30 * SECOND) ?? byHost("finishTurn")(s)],
  [1, (s) => s.random() < 0.4 && byHost(s.one(["endGame", "wipe", "hostKey"]))(s)],
];

const LOTS = [
  ...Object.entries(HAPPENINGS).map(([name, [weight, happen]]) => ({ name, weight, happen })),
  ...MESSAGES.map(([weight, happen]) => ({ weight, happen })),
].flatMap((lot) => Array(lot.weight).fill(lot));

/** On a copy of the table: everyone goes, and two newcomers get a game of their own within eleven minutes. */
function checkNewcomersCanStart({ table, now }) {
  if (table.club.locked) return;
  const copy = new Evening({ table });
  copy.now = now;
  copy.join("Newcomer", "Another newcomer");
  const own = () => ["Newcomer", "Another newcomer"].filter((who) => copy.id(who) === copy.view.host);
  while (own().length === 0) {
    copy.wait(10 * SECOND);
    assert.ok(copy.now - now <= 11 * MINUTE, "newcomers are kept waiting");
  }
  const [host] = own();
  if (copy.view.game?.turn) copy.do(host, "endGame");
  for (const { id } of table.seats) if (copy.view.seats.some((seat) => seat.id === id)) copy.do(host, "remove", { id });
  assert.equal(copy.start().view.game.players.length, 2);
}

/** Everyone comes back, and the game that is running, or else a new one, is played to its end. */
function heal(s) {
  s.changesPerMinute = undefined;
  s.join(...PEOPLE);
  for (const who of PEOPLE) s.do(who, "claim", { id: null });
  if (!s.view.game?.turn) {
    const host = PEOPLE.find((who) => s.id(who) === s.view.host);
    while (s.send(host, "sit").refusal) s.do(host, "remove", { id: s.view.seats[0].id });
    if (s.view.seats.length < 2) s.do(host, "addBot", { level: "easy" });
    s.start();
  }
  const seated = PEOPLE.find((who) => s.table.seats.some(({ id }) => id === s.id(who)));
  s.do(seated, "resume");
  const { games } = s.view;
  assert.equal(s.finish().view.games, games + 1);
  assert.deepEqual(readTable(JSON.stringify(s.table)), { ok: true, value: s.table });
}

/** What a few runs together must meet, beyond the happenings that each one must. */
export const OUTCOMES = [
  ...MOVES,
  ...FOR_HOST,
  ..."sit askToSit stand rename claim answerClaim aside start pause resume back skip react say early again rounds sync bring away learning finishTurn".split(
    " ",
  ),
  ..."not_host not_your_turn stale_step illegal_move table_full not_now slow_down bad_message".split(" "),
  ...["a seat handed on", "a timeout", "a stand-in", "someone away", "someone waiting", "a companion", "a covered die"],
  "a change not written",
];

/** Gives what the run met, and how many games it finished. */
export function simulate(seed) {
  const s = new Simulation({ seed, changesPerMinute: seed % 2 ? 60 : 12 });
  // A small cast leaves seats for bots, and a large one makes a queue.
  s.cast = PEOPLE.slice(0, [2, 3, 4, 6, 10][seed % 5]);
  const missing = () => Object.keys(HAPPENINGS).filter((name) => !s.met.has(name));
  try {
    for (let events = 0; events < EVENTS || (missing().length > 0 && events < 10 * EVENTS); events++) {
      const { name, happen } = s.present.length > 0 ? s.one(LOTS) : LOTS[0];
      s.now += Math.floor(s.random() * SECOND);
      if (happen(s) !== false && name) s.met.add(name);
      if (events % 25 === 0) checkNewcomersCanStart(s);
      if (events % 25 === 12) s.properties.placesComeBack();
      if (s.isBotsRound && s.present.length > 0 && s.random() < 0.3) byAnyone("skip")(s);
    }
    heal(s);
    assert.deepEqual(missing(), [], "the run missed a kind of event");
  } catch (cause) {
    throw new Error(`seed ${seed}: ${cause.message}`, { cause });
  }
  return { met: s.met, games: s.table.completed };
}
