// What a session knows of its table, and what follows from that for the person at this device.

import { computed, signal } from "@preact/signals";
import type { Named, RoundLine, Seat, TableView } from "../../shared/protocol.ts";
import type { OwnRequest } from "../browser/saved.ts";
import { readStatus } from "../net/status.ts";
import { abilitiesAt } from "./abilities.ts";
import { rightsOf } from "./rights.ts";
import type { Show } from "./show/show.ts";
import type { GameAddress, Transport } from "./transport.ts";

/** Dealt into the game, and has not stood up since. */
export const playsIn = (table: TableView | null, id: string | null): boolean =>
  table?.match?.players.some((player) => player.id === id && !table.match?.left.includes(id)) ?? false;

export function createState({ kind, status }: Pick<Transport, "kind" | "status">, show: Show) {
  const can = abilitiesAt(kind);
  /** The table's last word. The screens go by `table`, which waits for the show. */
  const latest = signal<TableView | null>(null);
  /** The id that the table has given this device. */
  const id = signal("");

  /** Many scenes share one view. Through this, `table` stays the same object while only the picture changes. */
  const shownView = computed(() => show.scene.value?.view);

  /** The latest view, with the game and its score only as far as they have been shown. */
  const table = computed((): TableView | null => {
    const shown = shownView.value;
    if (!latest.value || !shown) return null;
    const { game, match, games, slate } = shown;
    return { ...latest.value, game, match, games, slate };
  });

  /** The seats of everyone who plays at this device: its owner and their companions, or all who pass it round. */
  const ownSeats = computed(() => {
    const isHere = (seat: Seat) => (can.passPhone ? !seat.bot : seat.id === id.value || seat.with === id.value);
    return latest.value?.seats.filter(isHere) ?? [];
  });
  const isShared = computed(() => can.passPhone || ownSeats.value.length > 1);

  /** Whose device this is. One that the whole table passes round is nobody's. */
  const owner = computed(() => (can.passPhone ? "" : id.value));

  /** Whom the texts of a game call "you". On a shared phone that is nobody. */
  const you = computed(() => (isShared.value ? "" : id.value));

  return {
    can,
    latest,
    id,
    owner,
    you,
    ownSeats,
    isShared,
    table,
    picture: computed(() => show.scene.value?.picture ?? null),
    ...readStatus(status),
    /** Counts the messages that the table has refused. */
    refusals: signal(0),
    /** This browser's seat has gone to another. */
    hasLostSeat: signal(false),
    /** This browser had a seat when it was last here, and the table has freed it since. */
    wasUnseated: signal(false),
    /** The place that someone else gave away, and that this browser can take back. */
    mayTakeBack: signal<Named | null>(null),
    /** The request that is waiting for its answer. */
    ownRequest: signal<OwnRequest | null>(null),
    /** The kind of the last request, if it was turned down. */
    declined: signal<OwnRequest["t"] | null>(null),
    /** This browser has asked for a place during this visit. */
    hasClaimed: signal(false),
    isUnsaved: signal(false),
    /** The dice that the player whose turn it is has set aside so far, if that player is elsewhere. */
    relayedAside: signal<{ step: number; keep: number[] } | null>(null),
    /** The table's answer to `rounds`, for the game with this serial. */
    rounds: signal<{ serial?: number; lines: readonly RoundLine[] } | null>(null),

    ownSeat: computed(() => ownSeats.value.find((seat) => !seat.with)),
    ...rightsOf(latest, id),
    isWaiting: computed(() => latest.value?.waiting.some((person) => person.id === id.value) ?? false),
    isRemoved: computed(() => latest.value?.removed.some((person) => person.id === id.value) ?? false),
    isPlaying: computed(() => table.value?.game?.loser === null),

    addressOfGame: (number: number): GameAddress => ({
      mode: kind === "series" ? "online" : kind,
      code: latest.value?.code ?? "",
      number,
    }),

    /** Whether this device rolls for that player. */
    playsFor: (player: string | null): boolean =>
      playsIn(latest.value, player) && ownSeats.value.some((seat) => seat.id === player),
  };
}
export type State = ReturnType<typeof createState>;
