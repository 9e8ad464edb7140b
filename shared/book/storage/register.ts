// The people of a book. Each is stored once, and games refer to them by number.

import { atOnce } from "../../slices.ts";
import type { PersonId } from "../../wire/identity.ts";
import { BOOK_LIMITS, type BookGame, type Known, type Listed, type Source } from "../game.ts";
import { numberNamesakes } from "../names.ts";
import { foldName, withFormerNames } from "../people.ts";
import {
  type BookPerson,
  FLAGS,
  type PackedGame,
  type PackedListed,
  type PackedSource,
  type PersonRef,
  type Root,
} from "./rows.ts";

type Named = Pick<BookPerson, "id" | "name">;

function packListed(listed?: Listed): PackedListed {
  if (!listed) return [];
  return listed.players ? [listed.day, listed.players.map(({ id, name }) => [id, name])] : [listed.day];
}

const unpackListed = (...[day, players]: PackedListed): Listed | undefined =>
  day ? { day, players: players?.map(([id, name]) => ({ id, name })) } : undefined;

/** Reads packed games. */
export class Register {
  protected readonly byNumber = new Map<number, BookPerson>();
  protected readonly byId = new Map<PersonId, BookPerson>();

  constructor(people: readonly BookPerson[]) {
    for (const person of people) this.note(person);
  }

  protected note(person: BookPerson): void {
    this.byId.set(person.id, person);
    for (const number of person.numbers) this.byNumber.set(number, person);
  }

  get(id: PersonId): BookPerson | undefined {
    return this.byId.get(id);
  }

  all(): BookPerson[] {
    return [...this.byId.values()];
  }

  personAt(ref: PersonRef): Named {
    return typeof ref === "number" ? (this.byNumber.get(ref) as BookPerson) : { id: ref[0], name: ref[1] };
  }

  private unpackSource(source: PackedSource): Source {
    if (source[0] === "table") return { t: "table", replay: source[1] };
    if (source[0] === "dice") {
      const [t, key, by, at, day, players] = source;
      return { t, key, by: this.personAt(by).id, at, listed: unpackListed(day, players) };
    }
    const [t, label, batch, day, players] = source;
    return { t, label, batch, listed: unpackListed(day, players) };
  }

  unpack([id, day, revision, flags, source, loserSeat, packedPlayers]: PackedGame): BookGame & { revision: number } {
    const players = packedPlayers.map(([ref, knocks, shockOuts]) => {
      const { id, name } = this.personAt(ref);
      return { id, name, knocks, shockOuts };
    });
    return {
      id,
      day,
      revision,
      players,
      loser: (players[loserSeat] as Named).id,
      struck: Boolean(flags & FLAGS.struck),
      bots: Boolean(flags & FLAGS.bots),
      corrected: Boolean(flags & FLAGS.corrected),
      source: this.unpackSource(source),
    };
  }
}

/** A copy of a book's people that follows the games which are packed and dropped. */
export class RegisterDraft extends Register {
  /** Someone had to be spelled out in a game, because there was no number left for them. */
  hasOverflowed = false;
  private hasNewName = false;
  private nextNumber: number;
  private readonly remembered: Map<PersonId, Known>;
  /** Those who have had a game added, the latest last. */
  private readonly active = new Set<BookPerson>();

  /** The names of those whom the table remembers replace the ones that the book had for them. */
  constructor({ people, nextNumber }: Root, remembered: readonly Known[]) {
    super(people.map((person) => ({ ...person })));
    this.nextNumber = nextNumber;
    this.remembered = new Map(remembered.map((person) => [person.id, person]));
    for (const { id, name, formerNames } of remembered) this.rename(id, name, formerNames);
  }

  rename(id: PersonId, name: string, formerNames: readonly string[] = []): void {
    const person = this.byId.get(id);
    if (!person) return;
    this.hasNewName ||= name !== person.name;
    Object.assign(person, withFormerNames(name, [...person.formerNames, ...formerNames, person.name]));
  }

  /** Lets a list call this person by another name, which then means nobody else. */
  addFormerName(id: PersonId, alias: string): void {
    const person = this.byId.get(id);
    if (!person) return;
    const fold = foldName(alias);
    for (const other of this.all()) other.formerNames = other.formerNames.filter((name) => foldName(name) !== fold);
    this.rename(id, person.name, [alias]);
  }

  /** The games and the names of `from` become those of `into`. */
  merge(from: PersonId, into: Named): void {
    const [dropped, kept] = [this.byId.get(from), this.byId.get(into.id)];
    this.byId.delete(from);
    if (dropped) {
      this.note({
        id: into.id,
        name: dropped.name,
        formerNames: [...dropped.formerNames, ...(kept ? [...kept.formerNames, kept.name] : [])],
        numbers: [...(kept?.numbers ?? []), ...dropped.numbers],
        games: dropped.games + (kept?.games ?? 0),
        entries: dropped.entries + (kept?.entries ?? 0),
      });
    }
    this.rename(into.id, into.name);
  }

  /** Gives a number to someone who has none, while there are any. */
  refOf({ id, name }: Named): PersonRef {
    const known = this.byId.get(id)?.numbers[0];
    if (known !== undefined) return known;
    if (this.byNumber.size >= BOOK_LIMITS.people) {
      this.hasOverflowed = true;
      return [id, name];
    }
    const { name: today = name, formerNames = [] } = this.remembered.get(id) ?? {};
    const names = withFormerNames(today, [...formerNames, name].filter(Boolean));
    this.note({ id, ...names, numbers: [this.nextNumber], games: 0, entries: 0 });
    this.hasNewName = true;
    return this.nextNumber++;
  }

  private packSource(source: Source): PackedSource {
    if (source.t === "table") return ["table", source.replay];
    if (source.t === "file") return ["file", source.label, source.batch, ...packListed(source.listed)];
    const { key, by, at, listed } = source;
    // Format 2 kept no name for someone who entered games and never played one.
    const hasName = this.byId.has(by) || this.remembered.has(by);
    return ["dice", key, hasName ? this.refOf({ id: by, name: "" }) : [by, ""], at, ...packListed(listed)];
  }

  pack({ id, day, players, loser, struck, bots, corrected, source }: BookGame, revision: number): PackedGame {
    const packedPlayers = players.map((player): PackedGame[6][number] => [
      this.refOf(player),
      player.knocks,
      player.shockOuts,
    ]);
    const flags = (struck ? FLAGS.struck : 0) | (bots ? FLAGS.bots : 0) | (corrected ? FLAGS.corrected : 0);
    const loserSeat = players.findIndex((player) => player.id === loser);
    const packed: PackedGame = [id, day, revision, flags, this.packSource(source), loserSeat, packedPlayers];
    this.count(packed, 1);
    return packed;
  }

  /** Counts a game for its people, or with `sign` -1 takes it from them. */
  count([, , , , source, , players]: PackedGame, sign: 1 | -1): void {
    for (const [ref] of players) if (typeof ref === "number") (this.byNumber.get(ref) as BookPerson).games += sign;
    if (source[0] === "dice" && typeof source[2] === "number")
      (this.byNumber.get(source[2]) as BookPerson).entries += sign;
  }

  /** Moves these people to the top, in this order. */
  putFirst(ids: readonly PersonId[]): void {
    for (const id of ids.toReversed()) {
      const person = this.byId.get(id);
      if (!person) continue;
      this.active.delete(person);
      this.active.add(person);
    }
  }

  /**
   * Leaves out whoever has no game any more, and numbers someone forgotten whose name another player has taken. Past
   * the limit on former names, those who played longest ago lose theirs.
   */
  finish(): Pick<Root, "people" | "nextNumber"> {
    const inOrder = new Set([...[...this.active].reverse(), ...this.all()]);
    const people = [...inOrder].filter(({ games, entries }) => games + entries > 0);
    if (this.hasNewName) {
      const atTable = people.filter(({ id }) => this.remembered.has(id));
      for (const [id, name] of atOnce(numberNamesakes(new Set([...atTable, ...people])))) this.rename(id, name);
    }
    let formerNames = 0;
    for (const person of people) {
      formerNames += person.formerNames.length;
      if (formerNames > BOOK_LIMITS.people) person.formerNames = [];
    }
    return { people, nextNumber: this.nextNumber };
  }
}
