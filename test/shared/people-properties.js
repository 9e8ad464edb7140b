// The six things that must always hold of the people at a table. This file works out for itself who is a member, who has
// played with whom and which places are guarded, from what it sees happen. It asks the table only who holds each place.
import assert from "node:assert/strict";
import { DAY, MINUTE, SECOND } from "../support/evening.js";

const SETTINGS = ["rules", "turnSeconds", "note", "stake", "loserLeaves"];
const FOR_FULL_HOST = ["deleteTable", "wipe", "merge", "takeOut", "handOver", "hostKey", "import", "renameGuest"];

const settingsIn = (view) => Object.fromEntries(SETTINGS.map((name) => [name, view[name]]));
const pairOf = (one, other) => [one, other].sort().join();
const isIn = (game, id) => game.players.some((player) => player.id === id);
const lineOf = ({ view }, id) => view.slate.find((line) => line.id === id) ?? { games: 0, points: 0, chips: 10 };
const chipsOn = ({ view }) => view.slate.reduce((total, { chips }) => total + chips - 10, 0);

function snapshotOf(evening, games = evening.book, view = evening.view) {
  const { people, requests } = evening;
  const places = people.map(({ id, name, bot, tokenHash, companion }) => [
    id,
    { name, bot, token: tokenHash, phone: companion?.of },
  ]);
  return { view, games, requests, host: view.absentHost?.id ?? view.host, places: new Map(places) };
}

export class PeopleProperties {
  members = new Set();
  guarded = new Set();
  pairs = new Set();
  /** By companion: the phone that created them. */
  creators = new Map();
  /** By place: the tokens that lost it without their consent, oldest first. */
  losses = new Map();
  /** Every key that was made, oldest first. */
  keys = [];
  /** By token: since when it has had no socket. */
  closedAt = new Map();
  /** The seats that are away because their player could not be reached. */
  unreached = new Set();
  /** By the place that a claimant has left: the one that it may join. */
  joining = new Map();
  hasBeenCrowded = false;

  constructor(evening) {
    this.evening = evening;
    this.before = snapshotOf(evening);
    this.hostSettings = settingsIn(this.before.view);
  }

  holds(property, isTrue, problem) {
    assert.ok(isTrue, `property ${property}: ${problem}`);
  }

  isMember = (id) => this.members.has(id) && !this.before.view.removed.some((person) => person.id === id);

  get otherMembers() {
    return [...this.members].filter((id) => id !== this.before.host && this.isMember(id));
  }

  get isProtected() {
    return this.before.view.club || this.otherMembers.length > 0;
  }

  /** A place, and those that play from its phone. Whoever gets the one decides about them all. */
  onPhoneOf = (id) => [id, ...[...this.before.places].flatMap(([other, { phone }]) => (phone === id ? other : []))];

  isGuarded = (id) =>
    this.onPhoneOf(id).some((one) => this.guarded.has(one)) || (id === this.before.host && this.before.view.club);

  /** After a reload, which drops the changes that were not written. */
  lookAgain() {
    this.before = snapshotOf(this.evening, this.before.games);
  }

  check({ from, message }, outcome, view) {
    const { before, evening } = this;
    const after = snapshotOf(evening, outcome.nextBook ? undefined : before.games, view);
    const sender = [...before.places].find(([, { token }]) => token === from?.tokenHash)?.[0];
    const sent = (!outcome.refusal && message) || {};
    const isFullHost = sender !== undefined && sender === after.host && !after.view.provisionalUntil;
    const event = { before, after, outcome, from, sender, sent, isFullHost };
    event.moves = this.movesIn(event);
    this.hasBeenCrowded ||= after.places.size >= 64;

    this.nothingLasts(event);
    this.guardedPlacesStay(event);
    this.nothingIsDestroyed(event);
    this.oneHumanIsOnePlace(event);
    this.friendsWaitOnce(event);
    this.learnFrom(event);
    this.before = after;
    this.holds(
      "of standing",
      after.view.members.toSorted().join() === [...this.members].filter(this.isMember).sort().join(),
      "members",
    );
  }

  /** The places that have gone to another token or phone, and on whose word. */
  movesIn({ before, after, from, sender, sent }) {
    return [...after.places].flatMap(([id, { token, phone }]) => {
      const old = before.places.get(id) ?? (before.games.some((game) => isIn(game, id)) && !token && {});
      if (!old || ((token ?? old.token) === old.token && (phone ?? old.phone) === old.phone)) return [];
      const claimant = [...before.places].find(([, place]) => token && place.token === token)?.[0];
      const isPhonesMove = !token && old.phone && before.places.get(old.phone)?.token === after.places.get(phone).token;
      if (isPhonesMove || (!token && sent.t === "merge") || (!token && old.phone && !after.places.has(old.phone)))
        return [];
      const isApproved =
        sent.t === "answerClaim" && before.requests.some((one) => one.id === sent.id && one.tokenHash === token);
      const giver = token ? isApproved && sender : phone;
      const byKey = sent.t === "useHostKey" && token === from.tokenHash;
      const loss = !byKey && this.losses.get(id)?.find((each) => each.token === token);
      return { id, token, claimant, giver, byKey, loss, byHolder: Boolean(giver) && [id, old.phone].includes(giver) };
    });
  }

  /** 1. Once a table has a member besides the host, or is a club, nobody else changes anything that lasts. */
  nothingLasts({ before, after, outcome, sender, sent, moves }) {
    const { view } = after;
    if (sender !== undefined && sender === view.host && !view.standIn) {
      if (sent.t === "configure" || !view.hostSettings) this.hostSettings = settingsIn(view);
    }
    const offered = JSON.stringify(view.hostSettings ?? settingsIn(view));
    this.holds(1, offered === JSON.stringify(this.hostSettings), "the host's settings are lost");
    if (
      !this.isProtected ||
      this.isMember(sender) ||
      moves.some(({ byKey, loss, claimant }) => byKey || loss || (claimant && claimant === before.host))
    )
      return;

    this.holds(1, after.host === before.host || this.isMember(after.host), "someone who is no member became the host");
    const hasOnlyCompanions = this.otherMembers.every((id) => !before.places.get(id).token) && !before.view.club;
    for (const { id, giver, byHolder } of moves) {
      const isExempt = byHolder || this.isMember(giver) || (id === before.host && hasOnlyCompanions);
      this.holds(1, isExempt || !this.members.has(id), "a member's place was given away");
    }
    for (const id of this.members) {
      const isRemoved = ({ view }) => view.removed.some((person) => person.id === id);
      this.holds(
        1,
        (after.places.has(id) || this.joining.has(id) || moves.some(({ claimant }) => claimant === id)) &&
          isRemoved(before) === isRemoved(after),
        "the members have changed",
      );
    }
    const isOwn = (id) => id === sender || this.creators.get(id) === sender;
    const namesAfter = new Map(after.games.flatMap(({ players }) => players.map(({ id, name }) => [id, name])));
    for (const { id, name } of outcome.nextBook ? before.games.flatMap(({ players }) => players) : []) {
      this.holds(1, after.places.has(id) || (namesAfter.get(id) ?? name) === name, "a name in the book has changed");
    }
    for (const id of this.guarded) {
      const [was, is] = [before, after].map(({ places }) => places.get(id)?.name);
      this.holds(1, isOwn(id) || (is ?? was) === was, `${was} has become ${is}`);
    }
    const joined = (id) => id === sender || moves.some((move) => move.claimant === id) || !after.places.has(id);
    for (const game of outcome.nextBook ? before.games : []) {
      const now = after.games.find(({ id }) => id === game.id);
      const isSame = now?.struck === game.struck && game.players.every(({ id }) => isIn(now, id) || joined(id));
      this.holds(1, isSame || game.source.by === sender, "someone else's game has changed");
    }
    if (sent.t === "enter") {
      this.holds(
        1,
        before.view.slate.every(({ id }) => lineOf(after, id).games > 0),
        "an entry pushed someone off",
      );
    }
  }

  /** 2. A guarded place is given away only by its holder or a member. */
  guardedPlacesStay({ before, after, sender, sent, moves }) {
    for (const { id, giver, byKey, byHolder, loss } of moves) {
      const isFriend = !this.isProtected && this.pairs.has(pairOf(id, giver));
      const isEntitled = byKey || loss || byHolder || this.isMember(giver) || isFriend;
      const isGuarded = this.isGuarded(id) || !before.places.has(id);
      this.holds(2, isEntitled || !isGuarded, `the place of ${after.places.get(id).name} was given away`);
    }
    if (sent.t === "rename" && sent.as && sent.as !== sender) {
      const isRenamed = before.places.get(sent.as).name !== after.places.get(sent.as).name;
      this.holds(2, !isRenamed || this.creators.get(sent.as) === sender, "a phone renamed someone it did not create");
    }
  }

  /** 3. A place that is not guarded is easy to get back, and a lost one can be taken back. It is tried on copies. */
  placesComeBack() {
    const { view, places, host } = this.before;
    const isShutOut = (id) => view.locked || view.removed.some((person) => person.id === id);
    const hasMember = (id) => this.onPhoneOf(id).some((one) => this.members.has(one));
    const isOpen = (id) => !this.isGuarded(id) && !(hasMember(id) && this.isProtected) && !isShutOut(id);
    const open = [...places].find(([id, { bot, token }]) => !bot && token && isOpen(id))?.[0];
    for (const hasCompany of open ? [false, true] : []) {
      const copy = this.evening.copy();
      copy.leave(...copy.hashes.keys());
      copy.wait(30 * SECOND);
      if (hasCompany) copy.join("A bystander");
      if (!copy.people.some(({ id }) => id === open) || hasCompany !== copy.seated.includes("A bystander")) continue;
      copy.hello("A new phone", { watch: true });
      copy.send("A new phone", "claim", { id: open });
      if (hasCompany) copy.send("A bystander", "answerClaim", { id: copy.id("A new phone"), approve: true });
      this.holds(3, copy.id("A new phone") === open, "a place that is not guarded cannot be had back");
      this.evening.met.add("an open place got back");
    }
    for (const [id, [loss]] of this.losses) {
      const owner = [...this.evening.hashes].find(([, token]) => token === loss?.token)?.[0];
      const isOwnerRemoved = view.removed.some((person) => person.id === this.evening.id(owner));
      if (!owner || isOwnerRemoved || (isShutOut(id) && !loss.wasHost)) continue;
      const copy = this.evening.copy();
      copy.hello(owner, { watch: true });
      copy.send(owner, "claim", { id });
      this.holds(3, copy.id(owner) === id, "a lost place cannot be taken back");
      if (!loss.wasHost) continue;
      this.holds(3, copy.view.host === id, "a hand-over has outlasted the taking back");
      for (const key of this.keys.slice(loss.keys)) {
        this.holds(3, copy.send("A new phone", "useHostKey", { key }).refusal, "a key has outlasted the taking back");
        this.evening.met.add("a key voided");
      }
      if (host !== id) this.evening.met.add("a hand-over voided");
    }
  }

  /** 4. Nothing is destroyed on someone else's word. */
  nothingIsDestroyed({ before, after, sender, sent, moves }) {
    const [was, is] = [before, after].map(({ places, host }) => places.get(host)?.token);
    const move = moves.find(({ id }) => id === after.host);
    const hasConsent = ["handOver", "useHostKey"].includes(sent.t) || move?.byHolder || move?.loss?.wasHost;
    if (was && was !== is && !hasConsent && (before.view.club || before.games.length > 0)) {
      this.holds(
        4,
        after.view.provisionalUntil > after.view.now + 29 * DAY,
        "a host without consent is not provisional",
      );
      this.evening.met.add("a provisional host");
    }
    if (!after.view.provisionalUntil || sender !== after.host) return;
    const game = ["strike", "correct"].includes(sent.t) && before.games.find(({ id }) => id === sent.id);
    const isForbidden = FOR_FULL_HOST.includes(sent.t) || (sent.t === "title" && before.view.title !== null);
    this.holds(4, !isForbidden && (!game || game.source.by === sender), `a provisional host has sent ${sent.t}`);
  }

  /** 5. One human is one place. */
  oneHumanIsOnePlace({ before, after, outcome, sent, moves }) {
    const keepsChips = chipsOn(after) === chipsOn(before) || sent.t === "wipe" || this.hasBeenCrowded;
    this.holds(5, keepsChips, "the chips do not add up");
    for (const { id, claimant, giver, byHolder } of outcome.record ? [] : moves) {
      if (!claimant) continue;
      const [own, claimed] = [lineOf(before, claimant), lineOf(before, id)];
      const haveMet = before.games.some((game) => !game.struck && isIn(game, id) && isIn(game, claimant));
      const isPlaying = before.view.game?.turn && isIn(before.view.match, claimant);
      const isOwed = this.losses.get(claimant)?.length > 0;
      const joins = (byHolder || this.isMember(giver)) && !haveMet && !isPlaying && !isOwed;
      const isJoined = ["games", "points"].every((field) => lineOf(after, id)[field] === own[field] + claimed[field]);
      const hasStayed = lineOf(after, claimant).games === own.games;
      this.holds(5, joins ? isJoined : isJoined || hasStayed, "the claimant's games have not joined the place");
      if (joins && own.games > 0) this.evening.met.add("games joined");
    }
    if ((after.view.match?.serial ?? 0) <= (before.view.match?.serial ?? 0)) return;
    for (const { id } of after.requests.filter(
      (one) => one.t === "claim" && before.requests.some(({ tokenHash }) => tokenHash === one.tokenHash),
    )) {
      this.holds(5, !isIn(after.view.match, id), "someone was dealt in while their claim waited");
    }
  }

  /** 6. Friends wait once for anyone. */
  friendsWaitOnce({ before, after, from, sent }) {
    const { sockets, now } = this.evening;
    const tokenOf = (id) => after.places.get(after.places.get(id)?.phone ?? id)?.token;
    for (const { token } of after.places.values()) {
      if (sockets.has(token) || token === from?.tokenHash) this.closedAt.delete(token);
      else if (!this.closedAt.has(token)) this.closedAt.set(token, now);
    }
    const silenceOf = (id) => now - (this.closedAt.get(tokenOf(id)) ?? sockets.get(tokenOf(id)) ?? now);
    const isNewGame = after.view.match && after.view.match.serial !== before.view.match?.serial;
    const hasTableMoved =
      !isNewGame &&
      !["roll", "lift", "cupDown", "skip"].includes(sent.t) &&
      after.view.game?.step > before.view.game?.step;
    for (const { id, bot, away, steppedOut } of after.view.seats) {
      const wasAway = before.view.seats.find((seat) => seat.id === id)?.away ?? true;
      const isFinishedFor = hasTableMoved && before.view.game.turn === id && !before.view.match.overdue;
      const isUnreached = this.closedAt.has(tokenOf(id)) || silenceOf(id) >= 25 * SECOND;
      const isDealtGone = isNewGame && isIn(after.view.match, id) && silenceOf(id) >= MINUTE;
      if (bot || tokenOf(id) === from?.tokenHash) continue;
      if (!wasAway && ((isFinishedFor && isUnreached) || isDealtGone)) {
        this.holds(6, away, isDealtGone ? "someone gone was not dealt in as away" : "friends will wait twice");
        this.unreached.add(id);
        this.evening.met.add(isDealtGone ? "dealt in as away" : "away at once");
      } else if (this.unreached.has(id) && silenceOf(id) === 0 && !isUnreached) {
        this.holds(6, !away || steppedOut || isFinishedFor, "someone who is back is still away");
        this.unreached.delete(id);
      }
    }
    for (const id of this.unreached)
      if (!after.view.seats.some((seat) => seat.id === id && seat.away)) this.unreached.delete(id);
  }

  learnFrom(event) {
    const { before, after, outcome, sender, sent, isFullHost } = event;
    for (const [id, { phone }] of after.places) {
      const isNew = !before.places.has(id) && !before.games.some((game) => isIn(game, id));
      if (phone && isNew) this.creators.set(id, phone);
    }
    if (sent.t === "hostKey") this.keys.push(outcome.reply.key);
    if (sent.t === "handOver" && !this.members.has(after.host)) {
      for (const loss of [...this.losses.values()].flat()) if (loss.wasHost) loss.promoted.push(after.host);
    }
    for (const move of event.moves) this.learnFromMove(event, move);
    if (sent.t === "useHostKey") this.forgetLossesOfKey(after.host, sent.key);
    if (sent.t === "merge") {
      const [kept, dropped] = [sent.id, sent.into].sort((id) => (after.places.has(id) ? -1 : 1));
      this.join(dropped, kept);
    }
    if (after.host) this.members.add(after.host);
    const tookRoleAlong = event.moves.some(({ claimant, id }) => claimant === before.host && id === after.host);
    if (after.host !== before.host && !tookRoleAlong) {
      for (const loss of this.losses.get(after.host) ?? []) if (!loss.wasHost) Object.assign(loss, this.roleNow());
    }
    if (after.view.match && after.view.match.serial !== before.view.match?.serial) this.learnFromDeal(after);
    if (outcome.record) this.learnFromResult(event);
    if (sent.t === "admit" && isFullHost) {
      const isNewlySeated = ({ id }) => !before.view.seats.some((seat) => seat.id === id);
      const isCompanion = before.requests.some(({ t, id }) => t === "companion" && id === sent.id);
      this.members.add(isCompanion ? (after.view.seats.find(isNewlySeated)?.id ?? sender) : sent.id);
    }
    for (const game of outcome.nextBook ? after.games : []) {
      const isNew = sent.t === "correct" ? game.id === sent.id : !before.games.some(({ id }) => id === game.id);
      if (after.places.has(game.source.by)) this.guarded.add(game.source.by);
      if (!isNew || game.source.t === "table") continue;
      for (const { id } of game.players.filter(({ id }) => after.places.get(id)?.bot === null)) {
        this.guarded.add(id);
        if (isFullHost && (game.source.by ?? sender) === sender) this.members.add(id);
      }
    }
    for (const [id, into] of this.joining) if (!after.places.has(id)) this.join(id, into);
    for (const id of before.places.keys()) if (!after.places.has(id)) this.forget(id);
  }

  roleNow() {
    return { wasHost: true, keys: this.keys.length, promoted: [] };
  }

  learnFromMove({ before, after, sender }, { id, token, claimant, giver, byKey, byHolder, loss }) {
    const old = before.places.get(id);
    if (!token) return void (old?.phone !== giver && this.creators.delete(id));
    const approvesAsHost = giver === sender && sender === before.host && !before.view.provisionalUntil;
    for (const [place, losses] of this.members.has(id) || !this.members.has(claimant) ? [] : this.losses) {
      for (const { promoted } of losses.filter(({ wasHost }) => wasHost))
        if ([place, before.host, ...promoted].includes(claimant)) promoted.push(id);
    }
    if (approvesAsHost || this.members.has(claimant)) this.members.add(id);
    for (const [companion, phone] of this.creators)
      if (phone === id && !loss && !byKey && !byHolder) this.creators.delete(companion);
    for (const [companion, phone] of this.creators) if (phone === claimant) this.creators.set(companion, id);
    const losses = this.losses.get(id) ?? [];
    this.losses.set(id, loss ? losses.slice(0, losses.indexOf(loss)) : losses);
    for (const promoted of loss?.promoted ?? []) this.members.delete(promoted);
    for (const [place, list] of this.losses)
      this.losses.set(
        place,
        list.filter((each) => each.token !== token),
      );
    if (old.token && !loss && !byKey && !byHolder) {
      this.losses.get(id).push({ token: old.token, ...(id === before.host && this.roleNow()) });
    }
    if (claimant && (loss || byHolder || this.isMember(giver))) {
      this.joining.set(claimant, id);
    }
    this.evening.met.add(loss ? "a place taken back" : giver || byKey ? "a place given" : "a place nobody gave");
    if (after.host !== before.host) this.evening.met.add("the role moved with a claim");
  }

  /** A key that is older than a loss speaks for the place's owner. */
  forgetLossesOfKey(id, key) {
    const isKeyNewer = (loss) => loss.wasHost && this.keys.indexOf(key) >= loss.keys;
    this.losses.set(id, (this.losses.get(id) ?? []).filter(isKeyNewer));
  }

  learnFromDeal({ view, places }) {
    const present = view.seats.filter(({ id, bot, connected }) => !bot && connected && isIn(view.match, id));
    for (const one of present) {
      for (const other of present) {
        if ((places.get(one.id).phone ?? one.id) === (places.get(other.id).phone ?? other.id)) continue;
        this.pairs.add(pairOf(one.id, other.id));
        this.guarded.add(one.id);
      }
    }
  }

  learnFromResult({ before, after }) {
    const { moves, players } = this.evening.records.at(-1);
    const hasMoved = (id) => moves.some(({ player, by }) => player === id && by === "player");
    if (!hasMoved(after.host) || after.view.provisionalUntil) return;
    for (const { id, bot } of players) {
      const token = before.places.get(before.places.get(id)?.phone ?? id)?.token;
      const silence = this.evening.now - (this.evening.sockets.get(token) ?? this.evening.now);
      const isThere = !this.closedAt.has(token) && silence < 90 * SECOND;
      if (!bot && !after.view.match.left.includes(id) && (hasMoved(id) || isThere)) this.members.add(id);
    }
  }

  join(id, into) {
    if (this.members.has(id)) this.members.add(into);
    if (this.guarded.has(id)) this.guarded.add(into);
    for (const pair of [...this.pairs])
      if (pair.includes(id)) this.pairs.add(pairOf(...pair.replace(id, into).split(",")));
    this.joining.delete(id);
  }

  forget(id) {
    for (const known of [this.members, this.guarded, this.creators, this.losses]) known.delete(id);
    for (const pair of this.pairs) if (pair.includes(id)) this.pairs.delete(pair);
  }
}
