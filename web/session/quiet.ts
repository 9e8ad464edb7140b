// After a "No", further requests stay off the screen for a while, so that nobody can ask again and again.
import { computed, signal } from "@preact/signals";
import { load, save } from "../browser/saved.ts";
import type { Schedule } from "../browser/schedule.ts";
import type { State } from "./state.ts";

export function createQuiet({ latest }: State, now: () => number, schedule: Schedule, duration: number) {
  const until = signal(load("quietUntil") ?? {});
  const code = computed(() => latest.value?.code ?? "");
  let cancel = () => {};

  const unexpired = () => Object.fromEntries(Object.entries(until.peek()).filter(([, time]) => time > now()));

  function end(): void {
    until.value = { ...until.peek(), [code.value]: 0 };
  }

  const timeLeft = computed(() => (code.value in until.value ? (until.value[code.value] ?? 0) - now() : 0));
  const stop = timeLeft.subscribe((left) => {
    cancel();
    if (left > 0) cancel = schedule(left, end);
  });

  return {
    isOn: computed(() => timeLeft.value > 0),
    begin(): void {
      until.value = { ...unexpired(), [code.value]: now() + duration };
      save("quietUntil", until.value);
    },
    close(): void {
      stop();
      cancel();
    },
  };
}
