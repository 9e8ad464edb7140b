// What the screens of one table share beside the session.
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type SheetName =
  | "help"
  | "menu"
  | "talk"
  | "invite"
  | "players"
  | "companions"
  | "rules"
  | "settings"
  | "scores"
  | "rounds"
  | "count"
  | "replay"
  | "series"
  | "key"
  | "claim";

export interface RoomState {
  /** The sheet that is open. The lesson covers the room as one does, but has a frame of its own. */
  sheet: Signal<SheetName | "lesson" | null>;
  /** The serial of the last game whose result the player has left for the lobby. */
  leftResult: Signal<number | undefined>;
  /** The serial of a game that was over before the player came, and whose result is not shown. */
  oldResult?: number;
  /** The keys of the notices that the player has closed. They must stay closed when a sheet opens. */
  closedNotices: Signal<string[]>;
  /** A television only shows, and offers no button that would make it a player. */
  isTelevision: boolean;
  /** What a visitor has just called themselves. If that name is taken, they may have been here before. */
  typedName: Signal<string | undefined>;
}

export const RoomContext = createContext<RoomState | null>(null);

export const useRoom = (): RoomState => useContext(RoomContext) as RoomState;

/** Gives a function that makes click handlers, each of which opens one sheet or, for null, closes it. */
export function useSheetOpener() {
  const { sheet } = useRoom();
  return (name: typeof sheet.value) => () => {
    sheet.value = name;
  };
}
