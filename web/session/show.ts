// Paces the count: cups lift in turn, best and worst are marked, coasters slide.
import { signal } from "@preact/signals";
import type { TableView } from "../../shared/protocol.ts";
import type { Count } from "../../shared/rules/index.ts";
import { sound } from "../ui/sound.ts";
import { coveredIn, type Stage } from "./picture.ts";
import { you } from "./session.ts";

/** In milliseconds. */
const PACE = { landing: 600, eachCup: 380, allCups: 1100, sliding: 650, reading: 700, knock: 1700 };

export const stage = signal<Stage | null>(null);

let timers: ReturnType<typeof setTimeout>[] = [];

function endStage(): void {
  for (const timer of timers.splice(0)) clearTimeout(timer);
  stage.value = null;
}

function perform(count: Count): void {
  const cups = coveredIn(count).length;
  const eachCup = Math.min(PACE.eachCup, PACE.allCups / cups);
  const judgedAt = PACE.landing + Math.max(cups, 1) * eachCup;
  const paidAt = judgedAt + PACE.sliding;
  const at = (delay: number, phase: Stage["phase"], lifted: number, heard: Parameters<typeof sound>[0] | false) =>
    setTimeout(() => {
      stage.value = { count, phase, lifted };
      if (heard) sound(heard);
    }, delay);

  endStage();
  stage.value = { count, phase: "lifting", lifted: 0 };
  timers = [
    ...Array.from({ length: cups }, (_, cup) => at(PACE.landing + cup * eachCup, "lifting", cup + 1, "tap")),
    at(judgedAt, "judged", cups, count.coasters > 0 && "slide"),
    at(paidAt, "paid", cups, count.knock && "knock"),
    setTimeout(endStage, paidAt + (count.knock ? PACE.knock : PACE.reading)),
  ];
}

/** `before` is null when the page has been out of touch. A page that is behind skips ahead. */
export function stageView(before: TableView | null, { game, match }: TableView): void {
  const previous = before?.match?.serial === match?.serial ? before?.game : null;
  const count = game?.lastCount;
  if (!previous || !count || document.hidden) endStage();
  else if (count.round !== previous.lastCount?.round) perform(count);
  else if (game.step > previous.step && game.turn === you.value) endStage();
}
