// The sounds of the cup, the dice, the coasters and the talk.
import { computed, effect } from "@preact/signals";
import { isCovered } from "../../shared/rules/index.ts";
import type { Device } from "../browser/device.ts";
import type { SoundName } from "../browser/sound.ts";
import type { Session } from "../session/session.ts";
import type { Moment, Picture } from "../session/show/picture.ts";

const MOMENT_SOUNDS: Partial<Record<Moment, SoundName>> = {
  rollOff: "land",
  roll: "land",
  lift: "lift",
  lifting: "lift",
  lastCup: "lift",
  shockOut: "shockOut",
  paying: "coasters",
  knock: "knock",
  final: "final",
};

/** The same while dice stay under the cup. */
const COVERED_SOUNDS: typeof MOMENT_SOUNDS = { roll: "slam", lastCup: "heartbeat" };

/** One rattle follows the other this quickly, in milliseconds. */
const RATTLE = 240;

const soundOf = ({ moment, stage }: Picture): SoundName | undefined =>
  (stage && isCovered(stage.cup) ? COVERED_SOUNDS[moment] : undefined) ?? MOMENT_SOUNDS[moment];

export function playSounds({ picture, talk, turn, shaking }: Session, { sound, schedule }: Device): (() => void)[] {
  const lastBubble = computed(() => talk.bubbles.value.at(-1)?.number ?? -1);
  let heard = lastBubble.peek();
  return [
    picture.subscribe((shown) => {
      const name = shown && soundOf(shown);
      if (name) sound(name);
    }),
    turn.underWay.subscribe((move) => move && sound(move === "roll" ? "rattle" : "tap")),
    effect(() => {
      if (!shaking.isOwn.value && !shaking.isOthers.value) return;
      let cancel = () => {};
      function rattle() {
        sound("rattle");
        cancel = schedule(RATTLE, rattle);
      }
      rattle();
      return () => cancel();
    }),
    lastBubble.subscribe((number) => {
      if (number > heard) sound("clink");
      heard = Math.max(heard, number);
    }),
  ];
}
