import type { count as english, Who } from "../en/count.ts";

/** The subject with its verb, such as "Du bist" or "Ben ist". */
const does = ({ name, isYou }: Who, you: string, other: string) => (isYou ? `Du ${you}` : `${name} ${other}`);
const is = (who: Who) => does(who, "bist", "ist");
const has = (who: Who) => does(who, "hast", "hat");
/** The name, or for the reader the pronoun in the case that the sentence needs. */
const nameOr = ({ name, isYou }: Who, pronoun: string) => (isYou ? pronoun : name);
const isAfterAnd = ({ isYou }: Who) => (isYou ? "bist" : "ist");

const TIMES: Record<number, string> = { 2: "doppelt", 4: "vierfach", 8: "achtfach" };

export const count: typeof english = {
  title: "Die letzte Runde",
  why: "Warum?",
  takes: (who, coasters) => `${does(who, "kriegst", "kriegt")} ${coasters}`,
  knocked: (who) => `${does(who, "verlierst", "verliert")} die Hälfte`,
  stroke: (who) => `Ein Strich für ${nameOr(who, "dich")}`,
  nobody: "Keiner verliert",
  best: (who, hand) => `${is(who)} mit ${hand} hoch.`,
  bestBy: {
    fromHand: (who, hand) => `${has(who)} ${hand} aus der Hand und ${isAfterAnd(who)} hoch.`,
    rolls: (who, hand) => `${does(who, "hattest", "hatte")} ${hand} schneller und ${isAfterAnd(who)} hoch.`,
    turn: (who, hand) => `${does(who, "hattest", "hatte")} ${hand} zuerst und ${isAfterAnd(who)} hoch.`,
  },
  sudden: (who) => `${does(who, "beendest", "beendet")} die Runde mit Schock aus im Ersten.`,
  worst: (who, hand) => `${is(who)} mit ${hand} tief.`,
  worstBy: {
    fromHand: (who, hand, other) => `${has(who)} ${hand} zusammengelegt, ${nameOr(other, "du")} aus der Hand.`,
    rolls: (who, hand, other) => `${has(who)} für ${hand} öfter gewürfelt als ${nameOr(other, "du")}.`,
    turn: (who, hand, other) =>
      `Mit ist Shit. ${does(who, "hattest", "hatte")} ${hand} erst nach ${nameOr(other, "dir")}.`,
  },
  onlyNumber: (who, kind, hand) => `${kind} zählt nur aus der Hand. ${has(who)} ${hand}.`,
  last: (who) => `${does(who, "wärst", "wäre")} zuletzt dran gewesen.`,
  allShockOut: "Schock aus verliert nicht, also bleibt alles liegen.",
  runnerUp: (hand) => `Danach zählt ${hand}`,
  times: (hand, times) => (times === 1 ? hand : `${hand}, ${TIMES[times] ?? `${times}-fach`}`),
  costs: (cost) => `Das macht ${cost}.`,
  go: (n, to) => `${n === 1 ? "Einer geht" : `${n} gehen`} an ${nameOr(to, "dich")}.`,
  lastGo: (n, to) => `${n === 1 ? "Der letzte geht" : `Die letzten ${n} gehen`} an ${nameOr(to, "dich")}.`,
  allGo: (n, to) => `${n === 1 ? "Der letzte geht" : `Alle ${n} gehen`} an ${nameOr(to, "dich")}.`,
  passes: (who, n) => `${does(who, "legst", "legt")} ${n} ab.`,
  passesLast: (who, n) =>
    `${does(who, "legst", "legt")} ${n === 1 ? "den letzten" : `die letzten ${n}`} ab und ${isAfterAnd(who)} raus.`,
};
