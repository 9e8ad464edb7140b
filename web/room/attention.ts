// What reaches a player who is not looking: the tab's title, sound, vibration, and a screen that stays on.
import { computed, effect } from "@preact/signals";
import { spacedCode } from "../../shared/code.ts";
import { isOwnTurn, isPlaying, view } from "../session/session.ts";
import { stage } from "../session/show.ts";
import { t } from "../texts/index.ts";
import { sound } from "../ui/sound.ts";

/** Your turn, once the count has been shown. */
export const isCalled = computed(() => isOwnTurn.value && !stage.value);

const rollsMade = computed(() => {
  const game = view.value?.game;
  return (stage.value?.count.before ?? game)?.players.reduce((sum, { rolls }) => sum + rolls, 0) ?? 0;
});

function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = () => lock?.then((held) => held?.release());
  const ask = () => {
    release();
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  // The lock is dropped whenever the page is hidden, and Safari may grant it only on a tap.
  const occasions = ["visibilitychange", "click"];
  for (const type of occasions) document.addEventListener(type, ask);
  ask();
  return () => {
    for (const type of occasions) document.removeEventListener(type, ask);
    release();
  };
}

export function drawAttention(code: string): () => void {
  const effects = [
    effect(() => {
      document.title = `${isCalled.value ? `● ${t().yourTurn}` : t().table(spacedCode(code))} · Schocken`;
      return () => {
        document.title = "Schocken";
      };
    }),
    effect(() => (isPlaying.value ? stayAwake() : undefined)),
    isCalled.subscribe((called) => {
      if (!called) return;
      sound("turn");
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([70, 50, 70]);
    }),
    rollsMade.subscribe((rolls) => rolls > 0 && sound("land")),
  ];
  return () => {
    for (const dispose of effects) dispose();
  };
}
