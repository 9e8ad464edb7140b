// Three friends and one rude guest with any number of tokens. The simulation checks its promises after each event,
// among them that no score is lost and that a place is given away only by its holder or a member.
import assert from "node:assert/strict";
import { MINUTE, SECOND } from "../support/evening.js";
import { Simulation } from "./simulation.js";

const FRIENDS = ["Anna", "Ben", "Cem"];

class RudeEvening extends Simulation {
  tokens = [];
  /** The id of each friend's place, whoever holds it. */
  places = new Map();

  newToken() {
    return this.tokens[this.tokens.push(`Rude ${this.tokens.length}`) - 1];
  }

  isConnected(who) {
    return this.sockets.has(this.hashOf(who));
  }

  /** Mostly one of his latest, and now and then an old or a new one. It has said hello. */
  anyToken() {
    const token = (this.random() < 0.8 && this.one(this.tokens.slice(this.random() < 0.8 ? -4 : 0))) || this.newToken();
    if (!this.isConnected(token)) this.hello(token, { watch: this.random() < 0.5 });
    return token;
  }

  tokenWith(id) {
    const { tokenHash } = this.people.find((person) => person.id === id) ?? {};
    return this.tokens.find((token) => this.hashOf(token) === tokenHash);
  }

  rude(t, fields, token = this.anyToken()) {
    this.say(token, t, fields);
  }
}

const asStandIn = (t, fields) => (s) => s.rude(t, fields?.(s), s.view.standIn ? s.tokenWith(s.view.host) : undefined);

const MISCHIEF = [
  ...["sit", "askToSit", "stand", "pause", "back", "skip"].map((t) => (s) => s.rude(t)),
  (s) => s.hello(s.newToken()),
  (s) => s.leave(s.anyToken()),
  (s) => s.rude("bring", { name: s.one(["Sidekick", "Made-up", ...FRIENDS]), ask: true }),
  (s) => s.rude(s.one(["stand", "away"]), { as: s.anyId() }),
  (s) => s.rude("again", { ready: true }),
  (s) => s.rude("claim", { id: s.one([null, s.anyId()]) }),
  (s) => {
    const token = s.anyToken();
    for (let at = 0; at < 15; at++) s.send(token, "rename", { name: `Rude ${s.tokens.length}/${at}` });
  },
  (s) => {
    const token = s.newToken();
    s.rude("claim", { id: s.places.get(s.one(FRIENDS)) }, token);
    const id = s.id(token);
    const approver = s.view.claims.find((claim) => claim.id === id)?.approver;
    s.rude("answerClaim", { id, approve: true }, s.tokenWith(approver) ?? s.tokenWith(s.view.host));
  },
  (s) => {
    const token = s.anyToken();
    const players = [token, s.one(FRIENDS), "Made-up"].map((name) => ({ name }));
    s.rude("enter", { key: `a made-up key ${s.now}`, day: "2020-01-01", players, loser: token }, token);
  },
  (s) => s.rude("strike", { id: 1 + Math.floor(s.random() * s.book.length), struck: s.random() < 0.5 }),
  ...["start", "endGame", "wipe"].map((t) => asStandIn(t)),
  ...["remove", "handOver"].map((t) => asStandIn(t, (s) => ({ id: s.anyId() }))),
];

const LIFE = [
  (s) => s.join(s.one(FRIENDS)),
  (s) => s.leave(s.one(FRIENDS)),
  (s) => s.wait(s.one([SECOND, 20 * SECOND, 61 * SECOND])),
  (s) => s.reload(),
];

/** More of his tokens sit down and stand up than the table can remember. */
function parade(s) {
  for (let at = 0; at < 66; at++) {
    const token = s.newToken();
    s.now += 2 * SECOND;
    s.hello(token);
    s.send(token, "stand");
    s.leave(token);
  }
}

/** The friends come back, with all of the minute's changes spent. Nothing that the host sends may be refused. */
function throwHimOut(s) {
  s.join(...FRIENDS).table = { ...s.table, spent: { common: s.now + MINUTE } };
  for (const [friend, id] of s.places) {
    if (s.view.removed.some((person) => person.id === id)) s.do("Anna", "admit", { id });
    assert.equal(s.id(friend), id, "a place was lost");
  }
  s.do("Anna", "lock", { locked: true });
  // The lock lets in whoever has played a game, so those of his tokens have to be removed as well.
  for (const id of s.view.passLock) if (s.tokenWith(id)) s.do("Anna", "remove", { id });
  s.wait(MINUTE);
  for (const friend of FRIENDS) s.do(friend, "sit");
  if (s.view.game?.turn) s.do("Ben", "resume");
  else s.do("Anna", "start");
}

function playOnDespiteHim(s) {
  const { games } = s.view;
  for (let acts = 0; acts < 60 || s.view.games === games; acts++) {
    if (acts < 60) {
      if (s.random() < 0.1) s.reload();
      const { writes } = s;
      const { spent } = s.table;
      s.one(MISCHIEF)(s);
      assert.equal(s.writes, writes, "he wrote a row at a locked table");
      assert.equal(s.table.spent, spent, "he spent a change at a locked table");
    }
    if (s.view.games === games) s.move();
  }
}

export const RUDE_OUTCOMES = ["a stand-in", "enter", "bring", "slow_down", "not_host", "pause", "64 people"];

export function simulateRudeGuest(seed) {
  const s = new RudeEvening({ seed, changesPerMinute: 60, rules: { seats: 6, coasters: 5, game: "half" } });
  try {
    s.join(...FRIENDS)
      .start()
      .finish();
    for (const friend of FRIENDS) s.places.set(friend, s.id(friend));
    // In every other run he has the table to himself at first, and so has sat with nobody.
    if (seed % 2) s.leave(...FRIENDS);
    if (seed % 4 === 3) parade(s);
    if (s.people.length === 64) s.met.add("64 people");
    for (let events = 0; events < 120; events++) {
      const isAlone = seed % 2 && events < 80;
      s.now += Math.floor(s.random() * SECOND);
      s.one(s.random() < 0.8 ? MISCHIEF : LIFE.slice(isAlone ? 2 : 0))(s);
    }
    throwHimOut(s);
    playOnDespiteHim(s);
    for (const id of s.places.values())
      assert.ok(
        s.view.slate.some((line) => line.id === id),
        "a score was lost",
      );
  } catch (cause) {
    throw new Error(`seed ${seed}, with a rude guest: ${cause.message}`, { cause });
  }
  return { met: s.met };
}
