// A double tap acts once. Its second half must neither undo the first nor land on whatever has taken its target's place.
const CONTROL = "button, a, summary, label, dialog";

/** Quick taps are meant on a keypad or a pager. A label passes each tap on to its field as a second one. */
const TAKES_QUICK_TAPS = "[data-repeats], label";

export interface Taps {
  /** False until the first tap or key. Until then nothing can have appeared under a finger. */
  hasBeenTouched: boolean;
  /** Where the last control that was used lay on the screen. */
  lastPlace: DOMRect | null;
}

const contains = ({ left, right, top, bottom }: DOMRect, { clientX, clientY }: MouseEvent): boolean =>
  clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;

/** Drops a tap that comes within `wait` of the last one, on the same control or at the same place. */
export function watchTaps(wait: number): Taps {
  const taps: Taps = { hasBeenTouched: false, lastPlace: null };
  let last: { control: Element; at: number } | undefined;

  function onClick(event: MouseEvent) {
    taps.hasBeenTouched = true;
    const control = (event.target as Element).closest(CONTROL);
    if (!control) return;
    const isQuick = last && event.timeStamp - last.at < wait && event.detail > 0;
    const isSecondHalf =
      control === last?.control
        ? !control.matches(TAKES_QUICK_TAPS)
        : taps.lastPlace && contains(taps.lastPlace, event);
    if (isQuick && isSecondHalf) {
      event.preventDefault();
      event.stopPropagation();
      // Someone who drums on a heckle must not roll with the button that has taken its place, however long they go on.
      if (last?.control.matches("[data-repeats]")) last.at = event.timeStamp;
    } else if (!(control instanceof HTMLDialogElement)) {
      last = { control, at: event.timeStamp };
      taps.lastPlace = control.getBoundingClientRect();
    }
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", () => Object.assign(taps, { hasBeenTouched: true }), true);
  return taps;
}
