// What belongs to this browser rather than to a table: preferences, sound, how long the page waits, and its timers.

import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { TIMES } from "../../shared/wire/limits.ts";
import { load, type Saved, save } from "./saved.ts";
import { realSchedule } from "./schedule.ts";
import { createSound } from "./sound.ts";
import { watchTaps } from "./taps.ts";

/** In milliseconds. */
export const WAITS = {
  /** A control that has just appeared or changed its meaning ignores taps for this long. */
  newControl: 500,
  /** A game's result stays on screen for at least this long. */
  result: 3000,
  /** A hint for a first-timer stays on screen for this long. */
  hint: 7000,
  /** A short message, such as a refusal, stays on screen for this long. */
  toast: 4000,
  /** A notice that needs no answer stays on screen for this long. */
  notice: 12_000,
  /** After a "No", further requests stay off the screen for this long. */
  quiet: 600_000,
  /** The last result of a series stays on screen for this long, before the page leaves the table. */
  lastResult: 8000,
  /** A tournament's wall shows each page of a long list for this long. */
  wallPage: 8000,
  /** A socket that has not opened after this long is given up. */
  connect: 8000,
  /** The first wait before a socket that has closed is replaced. Later ones are longer. */
  reconnect: 300,
  /** A socket that has sent nothing for this long sends a ping. */
  ping: 20_000,
  /** A socket that leaves a message unanswered for this long is replaced. */
  answer: TIMES.answer,
  /** The same after the page has woken. Short, so that a phone with a dead socket has a new one within two seconds. */
  answerOnWaking: 700,
  /** A hello that was refused is first said again after this long. */
  helloAgain: 3000,
  /** A touch asks the table for a new view if the last one is older than this. */
  staleView: 20_000,
  /** While a claim waits for the place's holder, the page asks for a new view this often. */
  claimCheck: 5000,
};
export type Waits = typeof WAITS;

/** A signal that starts from storage, and writes every change back. */
function preference<Key extends keyof Saved>(key: Key, usual: Saved[Key]): Signal<Saved[Key]> {
  const initial = load(key) ?? usual;
  const value = signal(initial);
  let stored = initial;
  value.subscribe((next) => {
    if (next !== stored) save(key, next);
    stored = next;
  });
  return value;
}

export const createPreferences = () => ({
  muted: preference("muted", false),
  noShortcuts: preference("noShortcuts", false),
  pace: preference("pace", 1),
  alwaysRollEarly: preference("alwaysRollEarly", false),
  shakeToRoll: preference("shakeToRoll", false),
  notify: preference("notify", false),
  talkMuted: preference("talkMuted", false),
  mutedPeople: preference("mutedPeople", []),
  noHints: preference("noHints", false),
  hintsSeen: preference("hintsSeen", []),
});
export type Preferences = ReturnType<typeof createPreferences>;

export function createDevice() {
  const preferences = createPreferences();
  const waits: Waits = { ...WAITS, ...load("waits") };
  /** What has been typed and not yet sent; see ui/draft.ts. */
  const drafts = signal<Record<string, unknown>>({});
  return {
    preferences,
    waits,
    schedule: realSchedule,
    drafts,
    sound: createSound(preferences.muted),
    taps: watchTaps(waits.newControl),
  };
}
export type Device = ReturnType<typeof createDevice>;

export const DeviceContext = createContext<Device | null>(null);

export const useDevice = (): Device => useContext(DeviceContext) as Device;
