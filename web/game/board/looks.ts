// How each player looks, and what lies in front of them. It goes by the picture, so it shows only what everyone can see.
import {
  type Cup,
  type Face,
  isCovered,
  openHand,
  type Player,
  possibleHands,
  type Rules,
  ranked,
  rankOf,
  score,
  worth,
} from "../../../shared/rules/index.ts";
import { openHands, type Picture } from "../../session/show/picture.ts";
import { cupText, forfeited, handName } from "../../table/words.ts";
import { t } from "../../texts/index.ts";
import { inReadingOrder } from "../../ui/pieces/dice.tsx";
import type { Mood } from "../../ui/pieces/face.tsx";

export type Mark = "best" | "worst";

/** A player's dice and cup. */
export interface Holding {
  /** From left to right. Null lies under the cup. */
  dice: (Face | null)[];
  /** The places of the dice that stay out of the next roll. */
  aside: number[];
  /** The places of the dice that have just come into view. */
  fresh: number[];
  cup: "none" | "idle" | "rattling" | "covering" | "thrown" | "lifted";
  /** It changes whenever the dice and the cup should move again. */
  motion: string;
  label: string;
  /** The dice in words, if there are any. */
  spoken?: string;
}

/** What is known of a player beside the picture. */
export interface Extras {
  rollOff?: Face;
  /** Their cup is down before their turn has come. */
  isEarly: boolean;
  isShaking: boolean;
  /** The dice that they have set aside since their roll. */
  aside?: number[];
}

/** A hand that costs this many coasters or more shows in everyone's face. */
const DEAR = 3;

const EMPTY: Holding = { dice: [], aside: [], fresh: [], cup: "none", motion: "", label: "" };

/** Two ones beside the cup are a Shock, whatever lies under it. */
const isSureOfMoreThanNumber = (rules: Rules, cup: Cup): boolean =>
  cup.kept.length > 0 && possibleHands(cup).every((hand) => rankOf(rules, hand).kind !== "number");

/**
 * Who is best and worst: by the count once its cups are up, and until then among the hands that lie open. None of those
 * is best while a covered cup is sure to beat it.
 */
export function marksOf(rules: Rules, picture: Picture): Record<string, Mark> {
  const [best, ...others] = ranked(rules, openHands(picture, picture.turn));
  const isBeaten =
    best &&
    picture.players.some(
      (cup) => isCovered(cup) && possibleHands(cup).every((hand) => score(rules, hand) > score(rules, best)),
    );
  const { winner = isBeaten ? undefined : best?.player, loser = others.at(-1)?.player } = picture.verdict ?? {};
  return { [winner ?? ""]: "best", [loser ?? ""]: "worst" };
}

/** The dice beside it say which Straight or General it is. */
function labelOf(rules: Rules, cup: Cup): string {
  const hand = openHand(cup);
  if (!hand) return "";
  const { kind } = rankOf(rules, hand);
  const name = kind === "straight" || kind === "general" ? t().hands.kinds[kind] : handName(rules, hand);
  return forfeited(rules, hand) ? t().game.built(name) : name;
}

/** A cup that is being played, or lifted in a count. Its dice lie as they fell. */
export function stagedHolding(
  rules: Rules,
  picture: Picture,
  { cup, entrance }: NonNullable<Picture["stage"]>,
  extras: Pick<Extras, "aside" | "isShaking">,
): Holding {
  const aside = picture.count ? [] : (extras.aside ?? cup.kept);
  if (extras.isShaking) {
    return { ...EMPTY, dice: cup.dice.map((face, at) => (aside.includes(at) ? face : null)), aside, cup: "rattling" };
  }
  if (cup.rolls === 0) return { ...EMPTY, cup: "idle" };
  const rolls = picture.count ? "" : `${cup.rolls}/${picture.rollLimit}`;
  return {
    dice: cup.dice,
    aside,
    fresh: cup.dice.flatMap((_, at) => (cup.kept.includes(at) ? [] : at)),
    cup: isCovered(cup) ? "covering" : entrance,
    motion: `${cup.rolls}:${entrance}`,
    label: [labelOf(rules, cup), rolls].filter(Boolean).join(" · "),
    spoken: cupText(rules, cup),
  };
}

export function holdingOf(rules: Rules, picture: Picture, player: Player & Cup, extras: Extras): Holding {
  const words = t().game;
  const { stage, moment, verdict } = picture;
  const isUp = picture.turn === player.id;
  if (extras.rollOff && !extras.isShaking)
    return { ...EMPTY, dice: [extras.rollOff], fresh: [0], spoken: String(extras.rollOff) };
  if (extras.isEarly && !isUp) return { ...EMPTY, cup: "covering", motion: "early", label: words.hasRolled };
  // After a count the opener's last hand stays, although the turn is theirs again.
  const isStaged = stage?.player === player.id && moment !== "lastCup" && (!verdict || extras.isShaking);
  if (isStaged) return stagedHolding(rules, picture, stage, extras);
  if (player.rolls > 0) {
    const open = inReadingOrder(player.dice.filter((face) => face !== null));
    return {
      ...EMPTY,
      dice: player.dice.map((_, at) => open[at] ?? null),
      cup: isCovered(player) ? "covering" : "none",
      label: labelOf(rules, player),
      spoken: cupText(rules, player),
    };
  }
  if (!picture.order.includes(player.id)) return { ...EMPTY, label: picture.final ? words.isSafe : words.resting };
  return { ...EMPTY, cup: "idle", label: verdict && !isUp ? words.didNotRoll : "" };
}

/** The player who is rolling shows what they think of their dice. */
function moversMood(rules: Rules, picture: Picture, cup: Cup): Mood {
  const hand = openHand(cup);
  if (!hand) return "keen";
  if (worth(rankOf(rules, hand)) >= DEAR) return "gloating";
  const worst = ranked(rules, openHands(picture, picture.turn)).at(-1);
  if (!worst) return rankOf(rules, hand).kind === "number" ? "keen" : "sure";
  return score(rules, hand) > score(rules, worst) ? "sure" : "worried";
}

export function moodOf(rules: Rules, picture: Picture, player: Player & Cup, mark: Mark | undefined): Mood {
  const { verdict, moment, turn, order } = picture;
  if (verdict && mark === "worst") return moment === "judged" ? "stunned" : "beaten";
  if (verdict) return mark === "best" ? "gloating" : "sure";
  if (!order.includes(player.id)) return "sure";
  if (turn === player.id) return moversMood(rules, picture, player);
  const [best] = ranked(rules, openHands(picture, null));
  const cost = best ? worth(rankOf(rules, best)) : 0;
  if (best?.player === player.id) return cost >= DEAR ? "gloating" : "sure";
  if (cost === Number.POSITIVE_INFINITY || (mark === "worst" && cost >= DEAR)) return "stunned";
  if (isCovered(player) && isSureOfMoreThanNumber(rules, player)) return "sure";
  // An open hand that is not the worst is safe. Everyone else still has the round to fear.
  if (mark !== "worst" && openHand(player)) return "calm";
  return mark === "worst" || cost >= DEAR || isCovered(player) ? "worried" : "calm";
}
