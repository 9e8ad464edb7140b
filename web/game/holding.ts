// Two ways to rattle the cup before a roll: holding it, and shaking the phone.
import { useEffect, useRef } from "preact/hooks";
import { useDevice } from "../browser/device.ts";
import { canBeShaken, watchShaking } from "../browser/shaken.ts";
import { useSession } from "../session/context.ts";
import { isTableCovered } from "./moves.ts";

/** A press that is shorter than this many milliseconds is a tap. */
const HOLD = 220;

/** The handlers for a control that rolls. A long press is followed by no click on a phone, so letting go rolls. */
export function useHolding() {
  const { shaking } = useSession();
  const { schedule } = useDevice();
  const cancelHold = useRef(() => {});
  function letGo(cancelled: boolean) {
    cancelHold.current();
    shaking.end({ cancelled });
  }
  useEffect(() => () => cancelHold.current(), []);
  return {
    onPointerDown({ currentTarget, pointerId, button }: PointerEvent) {
      const control = currentTarget as Element;
      if (button !== 0 || control.ariaDisabled === "true") return;
      // The finger may wander while it shakes.
      control.setPointerCapture(pointerId);
      cancelHold.current();
      cancelHold.current = schedule(HOLD, shaking.start);
    },
    onPointerUp: () => letGo(false),
    onPointerCancel: () => letGo(true),
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}

export function useShakenPhone(): void {
  const { shaking } = useSession();
  const { preferences, schedule } = useDevice();
  const isOn = preferences.shakeToRoll.value;
  useEffect(() => {
    // Behind a sheet the player cannot see what they would roll.
    const start = () => isTableCovered() || shaking.start();
    return isOn && canBeShaken() ? watchShaking(schedule, start, shaking.end) : undefined;
  }, [isOn, shaking]);
}
