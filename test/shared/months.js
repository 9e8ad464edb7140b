// A table over months. Friends come and go and lose their tokens, and a rude guest tries everything with any number of
// them. The simulation checks the properties of people after each event.
import { expiresAt } from "../../shared/table/index.ts";
import { DAY, MINUTE, SECOND } from "../support/evening.js";
import { Simulation } from "./simulation.js";

const FRIENDS = ["Anna", "Ben", "Cem"];
const NAMES = [...FRIENDS, "Uwe", "Peter"];

class Months extends Simulation {
  /** The token that each friend uses now. */
  phones = new Map(FRIENDS.map((name) => [name, name]));
  rudeTokens = [];

  arrive(who, fields) {
    if (!this.sockets.has(this.hashOf(who))) this.hello(who, fields);
    return who;
  }

  friend(name = this.one(FRIENDS)) {
    return this.arrive(this.phones.get(name), { name });
  }

  rude(isNew = this.random() < 0.15) {
    const token = (!isNew && this.one(this.rudeTokens.slice(-3))) || `Rude ${this.rudeTokens.length}`;
    if (!this.rudeTokens.includes(token)) this.rudeTokens.push(token);
    return this.arrive(token, { name: this.one([token, "Uwe"]), watch: this.random() < 0.3 });
  }

  holderOf(id, tokens = [...this.hashes.keys()]) {
    return tokens.find((who) => this.id(who) === id);
  }

  /** The rude guest, as the host or the stand-in if he is one. */
  get rudeHost() {
    return this.arrive(this.holderOf(this.view.host, this.rudeTokens) ?? this.rude());
  }

  get friendlyHost() {
    return this.arrive(this.holderOf(this.table.club.host, [...this.phones.values()]) ?? this.friend());
  }

  placeNamed(name) {
    return this.people.find((person) => person.name === name)?.id ?? this.anyId();
  }

  anyResult() {
    const players = [...new Set([this.one(NAMES), this.one(NAMES), "Gast"])].map((name) => ({ name }));
    return { day: "2020-01-01", players, loser: players[0].name };
  }

  anyGameId() {
    return 1 + Math.floor(this.random() * this.table.club.book.games);
  }

  enter(who) {
    this.say(who, "enter", { key: `an entry at ${this.now}`, ...this.anyResult() });
  }

  /** Whoever is asked says yes, if they are one of `tokens`. */
  approve(claimant, tokens) {
    const { id, approver } = this.view.claims.find((claim) => claim.id === this.id(claimant)) ?? {};
    const who = this.holderOf(approver, tokens) ?? this.one(tokens);
    if (id) this.say(who, "answerClaim", { id, approve: true });
  }

  play(starter) {
    if (!this.view.game?.turn) this.say(starter, "start");
    while (this.view.game?.turn && (this.timeLeft !== null || this.sockets.has(this.hashes.get(this.turn))))
      this.move();
  }

  jump(time) {
    this.leave(...this.hashes.keys());
    this.wait(Math.min(time, expiresAt(this.table) - this.now - 2 * DAY));
    this.friend();
  }
}

const byRude = (t, fields) => (s) => s.say(s.rude(), t, fields?.(s));
const byRudeHost = (t, fields) => (s) => s.say(s.rudeHost, t, fields?.(s));
const anyId = (s) => ({ id: s.anyId() });

function steal(s) {
  const thief = s.rude(s.random() < 0.7);
  s.say(thief, "claim", { id: s.one([s.table.club.host, s.anyId()]) });
  if (s.random() < 0.5) s.leave(...s.rudeTokens.filter((token) => token !== thief));
  s.wait(s.one([0, 30 * SECOND]));
  s.say(thief, "sync");
  s.approve(thief, s.rudeTokens);
}

function renameCompanion(s) {
  const phone = s.rude();
  s.say(phone, "bring", { name: s.one(NAMES) });
  const as = s.view.seats.find((seat) => seat.with === s.id(phone))?.id;
  if (as) s.say(phone, "rename", { as, name: `Renamed ${s.now % 100}` });
  if (as && s.random() < 0.5) s.say(phone, "stand", { as });
}

const MISCHIEF = [
  ...["sit", "askToSit", "stand"].map((t) => byRude(t)),
  ...Array(4).fill(steal),
  ...Array(2).fill(renameCompanion),
  (s) => s.leave(s.rude()),
  (s) => s.play(s.rudeHost),
  (s) => s.keepsBook && s.enter(s.rude()),
  byRude("useHostKey", () => ({ key: "0".repeat(32) })),
  byRudeHost("strike", (s) => ({ id: s.anyGameId(), struck: s.random() < 0.7 })),
  byRudeHost("correct", (s) => ({ id: s.anyGameId(), ...s.anyResult() })),
  byRudeHost("configure", (s) => ({ note: `Mine ${s.now}`, stake: "", rules: { jule: s.random() < 0.5 } })),
  ...["wipe", "hostKey", "hostKey", "endGame"].map((t) => byRudeHost(t)),
  (s) => s.random() < 0.2 && byRudeHost("deleteTable")(s),
  ...["remove", "remove", "admit"].map((t) => byRudeHost(t, anyId)),
  byRudeHost("handOver", (s) => ({ id: s.id(s.rude()) })),
  byRudeHost("lock", (s) => ({ locked: s.random() < 0.2 })),
  byRudeHost("title", (s) => ({ title: s.keepsBook ? s.one(["", "Mine"]) : "" })),
  byRudeHost("takeOut", (s) => ({ by: s.anyId() })),
  byRudeHost("renameGuest", (s) => ({ id: s.anyId(), name: `Mine ${s.now % 100}` })),
  byRudeHost("merge", (s) => ({ id: s.anyId(), into: s.anyId() })),
];

/** The new phone may sit down and play as "Anna 2" before it asks for the old place. */
function loseToken(s) {
  const name = s.one(FRIENDS);
  s.leave(s.phones.get(name));
  const phone = `${name} ${s.now % 1e9}`;
  s.phones.set(name, phone);
  s.wait(s.one([31 * SECOND, 11 * MINUTE]));
  s.hello(phone, { name, watch: s.random() < 0.3 });
  if (s.random() < 0.5) s.play(s.friendlyHost);
  s.say(phone, "claim", { id: s.placeNamed(name) });
  if (s.random() < 0.3) s.say(s.friendlyHost, "start");
  s.approve(phone, [...s.phones.values()]);
}

function loseLine(s) {
  const [who, host] = [s.friend(), s.friendlyHost];
  s.say(host, "start");
  if (s.turn === who) s.move();
  if (s.random() < 0.5) s.leave(who);
  else s.fallSilent(who);
  s.wait(s.one([26 * SECOND, 61 * SECOND]));
}

function comeHome(s) {
  const host = s.friendlyHost;
  if (s.view.hostSettings) s.say(host, "configure", s.view.hostSettings);
  for (const { id } of s.view.removed) s.say(host, "admit", { id });
}

const LIFE = [
  (s) => s.friend(),
  (s) => s.say(s.friend(), "sit"),
  ...Array(3).fill((s) => s.leave(...s.phones.values()) && s.wait(61 * SECOND)),
  (s) => s.hasFriends && s.play(s.friendlyHost),
  (s) => s.keepsBook && s.enter(s.friend()),
  (s) => s.say(s.friendlyHost, "hostKey"),
  (s) => s.say(s.friend(), "useHostKey", { key: s.one(s.properties.keys) ?? "none" }),
  (s) => s.say(s.friend("Anna"), "claim", { id: s.placeNamed("Anna") }),
  (s) => s.hasFriends && loseToken(s),
  (s) => s.hasFriends && loseLine(s),
  comeHome,
  (s) => s.reload(),
  (s) => s.jump(s.one([11 * MINUTE, 31 * DAY, 100 * DAY])),
];

/** How the table begins, from a host alone to a club with a list. */
const BEGINNINGS = [
  () => {},
  (s) => s.do("Anna", "addBot", { level: "easy" }) && s.play("Anna"),
  (s) => {
    s.hasFriends = true;
    s.join("Ben").start().do("Anna", "endGame");
  },
  (s) => {
    s.hasFriends = true;
    s.join("Ben", "Cem").play("Anna");
  },
  (s) => {
    s.hasFriends = s.keepsBook = true;
    s.join("Ben").play("Anna");
    s.enter("Ben");
    // Dora only keeps the book, and is in none of its games.
    s.join("Dora").enter("Dora");
    s.leave("Dora");
    const players = ["Uwe", "Cem"].map((name) => ({ name, knocks: 0, shockOuts: 0 }));
    s.import("Anna", [{ day: "2019-01-01", label: "1", players, loser: "Uwe", bots: false }]);
  },
];

export const MONTHS_OUTCOMES = [
  ...["a stand-in", "a provisional host", "a place given", "a place nobody gave", "a place taken back"],
  ...[
    "an open place got back",
    "a key voided",
    "a hand-over voided",
    "games joined",
    "away at once",
    "dealt in as away",
  ],
  ...["remove", "rename", "configure", "useHostKey"],
];

export function simulateMonths(seed) {
  const rules = { seats: 6, coasters: 3, game: "half" };
  const s = new Months({ seed, changesPerMinute: 60, rules, note: "Anna's customs", loserLeaves: seed % 3 === 0 });
  try {
    BEGINNINGS[seed % BEGINNINGS.length](s.join("Anna"));
    for (let events = 0; events < 100 && !s.isErased; events++) {
      s.now += 1 + Math.floor(s.random() * SECOND);
      s.one(s.random() < 0.65 ? MISCHIEF : LIFE)(s);
      if (events % 4 === 0 && !s.isErased) s.properties.placesComeBack();
    }
  } catch (cause) {
    throw new Error(`seed ${seed}, over months: ${cause.message}`, { cause });
  }
  return { met: s.met };
}
