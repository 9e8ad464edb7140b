// One attempt a day. Storage is the only record of it, and a roll is stored before its dice are shown, so neither a
// reload nor a second tab gives another go.
import { type Keep, playDay } from "../../shared/odds/daily/turn.ts";
import { PEOPLES_FACES } from "../../shared/wire/name.ts";
import { attemptOn, localDay } from "../browser/attempts.ts";
import { type Attempt, load, randomHex, save } from "../browser/saved.ts";

const HOUR = 3_600_000;

/** Five that were begun on their day still count if they are finished this long after it. */
const GRACE = HOUR;

/** The first time zone to reach a day is this far ahead of UTC. */
const EARLIEST_ZONE = 14 * HOUR;

/** A friend's link may come from a place where tomorrow has begun. */
export const hasBegunSomewhere = (day: string, now = Date.now()): boolean =>
  day <= new Date(now + EARLIEST_ZONE).toISOString().slice(0, 10);

/** The day that /daily opens: today, unless midnight has come in the middle of the five before. */
export function presentDay(now = Date.now()): string {
  const earlier = localDay(now - GRACE);
  const attempt = attemptOn(earlier);
  return attempt?.isInTime && !attempt.score ? earlier : localDay(now);
}

export const rollsOn = (day: string): Keep[][] => attemptOn(day)?.rolls ?? [];

const MARK_LENGTH = 4;

/** Adds a roll after the `made` that this tab has shown of a turn. False if another tab has made it meanwhile. */
export function addRoll(day: string, turn: number, made: number, keep: Keep, now = Date.now()): boolean {
  const before: Attempt = attemptOn(day) ?? {
    mark: randomHex().slice(0, MARK_LENGTH),
    rolls: [],
    isInTime: day >= localDay(now),
  };
  const earlier = before.rolls[turn] ?? [];
  if (earlier.length !== made || before.rolls.length < turn) return false;
  const rolls = [...before.rolls.slice(0, turn), [...earlier, keep.toSorted()]];
  const turns = playDay(day, rolls);
  const score = { grades: turns.map(({ grade }) => grade), out: turns.filter(({ isOut }) => isOut).length };
  save(`daily.${day}`, {
    ...before,
    rolls,
    isInTime: before.isInTime && day >= localDay(now - GRACE),
    ...(turns.every(({ isOver }) => isOver) && { score }),
  });
  return true;
}

/** A browser that has no face yet is given one that is no bot's, so that friends who compare do not all look alike. */
export function ownFace(): number {
  const face = load("face") ?? Math.floor(Math.random() * PEOPLES_FACES);
  save("face", face);
  return face;
}
