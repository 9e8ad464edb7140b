// What reaches a player who is not looking: the tab's title, sounds, vibration, notifications, and a screen that stays on.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Device } from "../browser/device.ts";
import { notify } from "../browser/notifications.ts";
import type { SoundName } from "../browser/sound.ts";
import { stayAwake } from "../browser/stay-awake.ts";
import { playSounds } from "../game/sounds.ts";
import type { Session } from "../session/session.ts";
import { turnCall } from "../table/frame/turn-call.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";

/** Calls `onArrival` with the name of each person who comes to the table or back to it, or asks this player for a place. */
function watchArrivals({ latest, id, may, ownSeats, quiet }: Session, onArrival: (name: string) => void): () => void {
  let present: string[] | undefined;
  return latest.subscribe((view) => {
    if (!view) return;
    const asking = [
      ...(may("admit") ? view.asking : []),
      ...view.claims.filter(({ approver }) => approver === id.value),
    ];
    const people = [...view.seats.filter(({ bot, connected }) => connected && !bot), ...view.waiting, ...asking];
    const unannounced = [{ id: id.value }, ...ownSeats.value, ...(quiet.isOn.value ? asking : [])].map(
      (each) => each.id,
    );
    const newcomer = people.find(
      (person) => present?.includes(person.id) === false && !unannounced.includes(person.id),
    );
    present = people.map((person) => person.id);
    // During a game, phones drop out and come back all the time.
    if (newcomer && !(view.game?.loser === null && view.match?.players.some((player) => player.id === newcomer.id))) {
      onArrival(newcomer.name);
    }
  });
}

export function drawAttention(session: Session, device: Device, title: string): () => void {
  const { turn, early, isPlaying, can } = session;
  /** Something that happened while the page was hidden. */
  const missed = signal<string | null>(null);
  /** A roll that the page makes by itself is no reason to call anyone. */
  const needsPlayer = computed(
    () => turn.isShown.value && !(early.isDown.value && turn.current.value?.cup.rolls === 0),
  );

  function call(text: string, name: SoundName) {
    device.sound(name);
    if (document.hidden && device.preferences.notify.value) notify(text, title);
  }

  const forgetMissed = () => {
    missed.value = null;
  };
  document.addEventListener("visibilitychange", forgetMissed);

  const stops = [
    ...playSounds(session, device),
    watchArrivals(session, (name) => {
      if (!can.announceArrivals) return;
      const text = t().room.hasCome(isolated(name));
      if (document.hidden) missed.value = text;
      call(text, "arrival");
    }),
    effect(() => {
      const news = needsPlayer.value && can.callToTurn ? turnCall(session) : missed.value;
      document.title = `${news ? `● ${news}` : title} · Schocken`;
    }),
    effect(() => (isPlaying.value ? stayAwake() : undefined)),
    effect(() => {
      if (!needsPlayer.value) return;
      untracked(() => call(turnCall(session), "turn"));
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([70, 50, 70]);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    document.removeEventListener("visibilitychange", forgetMissed);
    document.title = "Schocken";
  };
}
