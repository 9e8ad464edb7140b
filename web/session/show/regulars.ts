// The bots heckle now and then, each in character. Every page works this out from what it shows, so it costs no
// message, and all pages at a table still see the same.
import type { MatchView } from "../../../shared/protocol.ts";
import type { Reaction } from "../../../shared/wire/limits.ts";
import type { Schedule } from "../../browser/schedule.ts";
import type { State } from "../state.ts";
import type { Talk } from "../talk.ts";
import type { Picture } from "./picture.ts";

type Occasion = "wins" | "loses" | "anotherLoses" | "seesShockOut" | "isHeckled";

/** By a bot's face: one gloats, one is kind, one is out for trouble, and one drinks to everything. */
const CHARACTERS: Partial<Record<Occasion, Reaction>>[] = [
  { wins: "cheers", anotherLoses: "laugh", seesShockOut: "laugh", isHeckled: "laugh" },
  { loses: "ouch", anotherLoses: "ouch", seesShockOut: "wow", isHeckled: "cheers" },
  { wins: "laugh", loses: "hurry", seesShockOut: "wow", isHeckled: "hurry" },
  { wins: "cheers", loses: "cheers", seesShockOut: "cheers", isHeckled: "cheers" },
];

/** A bot speaks up after one ordinary count in this many. */
const EVERY = 3;

/** How long a bot takes to answer, in milliseconds. */
const RETORT = 900;

interface Remark {
  player: string;
  reaction: Reaction;
  to?: string;
}

type Player = MatchView["players"][number];

function remarkOf({ id, face, bot }: Player, occasion: Occasion, to?: string): Remark[] {
  const reaction = bot && CHARACTERS[face % CHARACTERS.length]?.[occasion];
  return reaction ? [{ player: id, reaction, to }] : [];
}

/** What the bots say to the moment on screen. */
function remarksOn({ players, serial }: MatchView, { moment, verdict, round }: Picture): Remark[] {
  const isBig = moment === "knock";
  const turn = serial + round;
  if (!verdict?.loser || !(isBig || (moment === "paying" && !verdict.knock && turn % EVERY === 0))) return [];
  const { winner, loser, source } = verdict;
  const remarks = players.flatMap((player) => {
    if (player.id === loser || player.id === winner) return remarkOf(player, player.id === loser ? "loses" : "wins");
    return source === "all" ? remarkOf(player, "seesShockOut") : remarkOf(player, "anotherLoses", loser);
  });
  const speaker = Math.floor(turn / EVERY) % remarks.length;
  return remarks.filter((_, at) => at === speaker || (isBig && at === (speaker + 1) % remarks.length));
}

export function createRegulars({ table, picture }: State, talk: Talk, schedule: Schedule) {
  let cancelRetort = () => {};
  function say(remarks: Remark[]): void {
    for (const remark of remarks) talk.heardBot({ ...remark, name: "" });
  }
  const stopWatching = picture.subscribe((shown) => {
    const match = table.peek()?.match;
    if (match && shown) say(remarksOn(match, shown));
  });
  return {
    /** A bot answers a heckle that is aimed at it. */
    answer({ player, to }: Remark): void {
      const target = table.peek()?.match?.players.find(({ id }) => id === to);
      if (!target?.bot) return;
      cancelRetort();
      cancelRetort = schedule(RETORT, () => say(remarkOf(target, "isHeckled", player)));
    },
    close(): void {
      stopWatching();
      cancelRetort();
    },
  };
}
