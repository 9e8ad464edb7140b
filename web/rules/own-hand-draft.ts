// An own hand while it is being made: its place among the others, and what is still wrong with it.
import * as v from "valibot";
import { type Face, type FullRules, type OwnHand, PLACES, rankBelow, strength } from "../../shared/rules/index.ts";
import { RULE_OPTIONS } from "../../shared/wire/schema.ts";

/** What a hand ranks just above: a standard hand, or the own hand with these dice. */
export type Place = OwnHand["above"] | number;

export interface Draft {
  faces: Face[];
  name: string;
  place: Place;
  worth: number;
}

/** In the order of the form, which names the first. */
const FAULTS = ["dice", "taken", "name", "above", "worth"] as const;
export type Fault = (typeof FAULTS)[number] | "tooMany";

export const diceOf = (faces: Face[]): number => Number(faces.toSorted((a, b) => b - a).join(""));

export function placeOf(hands: OwnHand[], { dice, above }: OwnHand): Place {
  const later = hands.slice(hands.findIndex((hand) => hand.dice === dice) + 1);
  return later.find((hand) => hand.above === above)?.dice ?? above;
}

/** Every place that a further hand can take under these rules, best first. */
export const placesUnder = (rules: FullRules): Place[] =>
  PLACES.toSorted((a, b) => strength(rules, rankBelow(b)) - strength(rules, rankBelow(a))).flatMap((above) => [
    ...rules.hands.filter((hand) => hand.above === above).map(({ dice }) => dice),
    above,
  ]);

/** `hands` with the draft in its place, checked and cleaned by the table's own schema. */
export function withDraft(hands: OwnHand[], { faces, name, place, worth }: Draft): OwnHand[] | Fault {
  const below = hands.find(({ dice }) => dice === place);
  const hand = { dice: diceOf(faces), name, above: below?.above ?? (place as OwnHand["above"]), worth };
  const read = v.safeParse(RULE_OPTIONS.hands, hands.toSpliced(below ? hands.indexOf(below) : hands.length, 0, hand));
  if (read.success) return read.output ?? [];
  const faults = read.issues.map(({ path = [] }) => (path.length === 1 ? "taken" : path[1]?.key));
  return FAULTS.find((fault) => faults.includes(fault)) ?? "tooMany";
}
