// What this page knows of its table. The connection writes it, and components read it.
import { computed, signal } from "@preact/signals";
import type { Reaction } from "../../shared/limits.ts";
import type { RoundLine, TableView } from "../../shared/protocol.ts";
import type { Trouble } from "../app/api.ts";

export type Stop = Trouble | "full" | "replaced";
export type PanelName = "help" | "menu" | "invite" | "slate" | "rounds" | "claim";

export const view = signal<TableView | null>(null);
export const you = signal("");
/** The view is current, and a tap would reach the table. */
export const live = signal(false);
/** Why there is no connection, once that is known. */
export const stop = signal<Stop | null>(null);
export const moved = signal(false);
/** The dice that the player whose turn it is has set aside so far. */
export const relayedAside = signal<{ step: number; keep: number[] } | null>(null);
export const reactions = signal<Record<string, { reaction: Reaction; at: number }>>({});
export const rounds = signal<RoundLine[] | null>(null);
export const panel = signal<PanelName | null>(null);
export const toast = signal<{ text: string } | null>(null);

/** Dealt into the game, and has not stood up since. */
export const playsIn = (table: TableView | null, id: string | null): boolean =>
  table?.match?.players.some((player) => player.id === id && !table.match?.left.includes(id)) ?? false;

export const ownSeat = computed(() => view.value?.seats.find(({ id }) => id === you.value));
export const isHost = computed(() => view.value?.host === you.value);
export const isWaiting = computed(() => view.value?.waiting.some(({ id }) => id === you.value) ?? false);
export const isPlaying = computed(() => view.value?.game?.loser === null);
export const isInGame = computed(() => playsIn(view.value, you.value));
export const isOwnTurn = computed(() => isInGame.value && view.value?.game?.turn === you.value);

export function say(text: string): void {
  const shown = { text };
  toast.value = shown;
  setTimeout(() => {
    if (toast.value === shown) toast.value = null;
  }, 4000);
}

export const show = (name: PanelName | null) => () => {
  panel.value = name;
};

export function forgetTable(): void {
  view.value = stop.value = relayedAside.value = rounds.value = panel.value = toast.value = null;
  live.value = moved.value = false;
  reactions.value = {};
}
