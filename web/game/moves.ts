// What a tap or a key does on the player's own turn, with the sound or the objection that answers it.
import { useEffect } from "preact/hooks";
import { POSITIONS } from "../../shared/rules/index.ts";
import { useDevice } from "../browser/device.ts";
import { useSession } from "../session/context.ts";
import type { Objection } from "../session/turn/own-turn.ts";
import { t } from "../texts/index.ts";

export const CUP_DOWN = { t: "cupDown" } as const;
export const LIFT = { t: "lift" } as const;

export function useMoves() {
  const { turn, showToast } = useSession();
  const { sound } = useDevice();
  const answer = (objection: Objection | undefined) => showToast(objection ? t().game.objections[objection] : null);
  function answerChoice(objection: Objection | undefined) {
    if (!objection && turn.mayChoose.value) sound("tap");
    answer(objection);
  }
  return {
    cupDown: () => answer(turn.make(CUP_DOWN)),
    rollOrLift: () => answer(turn.make(turn.may(LIFT) ? LIFT : turn.plannedRoll.value)),
    toggleDie: (position: number) => answerChoice(turn.toggleDie(position)),
    toggleSixes: () => answerChoice(turn.toggleSixes()),
  };
}

/** A sheet lies over the game. The lesson is a dialog too, but has the game inside it. */
export const isTableCovered = (): boolean => document.querySelector("dialog[open]:not(:has(.game))") !== null;

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches("input, textarea, select");

/** A digit goes by its place, since an AZERTY keyboard types "&" there. So does a letter of another alphabet. */
const shortcutOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z\d]$/i.test(key) ? key : (code.match(/^(?:Digit|Key)(.)$/)?.[1] ?? "")).toLowerCase();

/** Letter and number keys for the moves, for as long as the component is drawn. */
export function useShortcuts(): void {
  const { early } = useSession();
  const { noShortcuts } = useDevice().preferences;
  const moves = useMoves();
  useEffect(() => {
    const keys: Record<string, () => void> = {
      r: () => (early.isOffered.value ? early.roll() : moves.rollOrLift()),
      c: moves.cupDown,
      s: moves.toggleSixes,
      ...Object.fromEntries(POSITIONS.map((at) => [at + 1, () => moves.toggleDie(at)])),
    };
    function onKey(event: KeyboardEvent) {
      if (isTyping(event) || isTableCovered()) return;
      // A key that is held down would spend one roll after the other.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || noShortcuts.value) return;
      keys[shortcutOf(event)]?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [early]);
}
