// One turn of a day's five: how its dice fall, and how good each decision was.
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { rollDice } from "../../fair/dice.ts";
import { type Face, POSITIONS } from "../../rules/index.ts";
import { beats, type Choice, choicesAt, downwards, FALLS, type Spot } from "./choices.ts";
import { dailySpots } from "./spots.ts";

/** The positions of the dice that stay out of a roll. */
export type Keep = number[];

export interface Decision {
  spot: Spot;
  /** Best first. */
  choices: Choice[];
  chosen: Choice;
  /** The first of the best choices, or `chosen` if that is as good. */
  best: Choice;
}

export type Grade = "best" | "close" | "off";

export interface DailyTurn {
  spot: Spot;
  decisions: Decision[];
  /** As they lie after the last roll so far. */
  dice: Face[];
  /** The dice beat the worst hand, which ends the turn. */
  isOut: boolean;
  isOver: boolean;
  /** Of the decisions together, whatever the dice did. */
  grade: Grade;
  /** What the rolls added to the chance of getting out, from -1 to 1. It averages zero, however anyone plays. */
  luck: number;
}

/** A turn that gives up less than this is close. */
const CLOSE = FALLS / 10;

/** For each position, the face that it shows if it is thrown. Both `turn` and `roll` count from 0. */
export function dailyDice(day: string, turn: number, roll: number): Face[] {
  const draw = rollDice(bytesToHex(utf8ToBytes(day)), roll, `daily:${turn}`);
  return POSITIONS.map(() => draw());
}

function decide(spot: Spot, keep: Keep): Decision {
  const choices = choicesAt(spot);
  const faces = downwards(spot.dice.filter((_, position) => keep.includes(position))).join();
  const [first] = choices;
  const chosen = choices.find(({ kept }) => kept.join() === faces);
  if (!first || !chosen) throw new RangeError("keep: at least one die must be rolled");
  return { spot, choices, chosen, best: chosen.ways === first.ways ? chosen : first };
}

function playTurn(day: string, spot: Spot, turn: number, keeps: Keep[]): DailyTurn {
  const decisions: Decision[] = [];
  let { dice } = spot;
  for (const [roll, keep] of keeps.slice(0, spot.rollsLeft).entries()) {
    if (beats(dice, spot.toBeat)) break;
    decisions.push(decide({ ...spot, dice, rollsLeft: roll === 0 ? spot.rollsLeft : 1 }, keep));
    const fallen = dailyDice(day, turn, roll);
    dice = dice.map((face, position) => (keep.includes(position) ? face : (fallen[position] as Face)));
  }
  const isOut = beats(dice, spot.toBeat);
  const isOver = isOut || decisions.length === spot.rollsLeft;
  const givenUp = decisions.reduce((sum, { best, chosen }) => sum + best.ways - chosen.ways, 0);
  const grade = givenUp === 0 ? "best" : givenUp < CLOSE ? "close" : "off";
  const expected = (decisions[0]?.best.ways ?? 0) - givenUp;
  return { spot, decisions, dice, isOut, isOver, grade, luck: isOver ? Number(isOut) - expected / FALLS : 0 };
}

/** A day's five turns, each played as far as `keeps` has rolls for it. Rolls after a turn's end are ignored. */
export const playDay = (day: string, keeps: Keep[][]): DailyTurn[] =>
  dailySpots(day).map((spot, turn) => playTurn(day, spot, turn, keeps[turn] ?? []));
