import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDevice } from "../../browser/device.ts";

const LOOKS = {
  plain: "button",
  main: "button gold",
  /** The main button, while nobody is waiting for it. */
  calm: "button",
  small: "button small",
  smallMain: "button small gold",
  danger: "button danger",
  link: "link",
  /** Styled by its `class` alone. */
  none: "",
};

export interface ButtonProps extends Pick<ButtonHTMLAttributes, "title" | "lang" | "aria-checked"> {
  "aria-label"?: string;
  children?: ComponentChildren;
  /** Left out for a button that submits its form. */
  onClick?: () => void;
  /** The `main` button of a screen is also where the focus goes when it would be lost. */
  look?: keyof typeof LOOKS;
  class?: string;
  role?: "switch";
  /** The value of a button that submits its form. */
  value?: string;
  /** It cannot be used now. Unlike a disabled button, a resting one keeps the focus. */
  resting?: boolean;
  /** Called for a tap while it rests, to say why. */
  onResting?: () => void;
  pressed?: boolean;
  /** Every tap counts, however quick, as on a keypad. On other buttons a double tap acts once. */
  repeats?: boolean;
  /** What a tap would do, if the label does not tell. When it changes, the button counts as new. */
  meaning?: string | number;
}

/** True for a moment after a control has appeared or its meaning has changed. */
export function useIsNew(meaning: string | number): boolean {
  const { taps, waits, schedule } = useDevice();
  const isGuarded = taps.hasBeenTouched && waits.newControl > 0;
  const [known, setKnown] = useState(isGuarded ? null : meaning);
  useEffect(() => {
    if (!isGuarded) return setKnown(meaning);
    return schedule(waits.newControl, () => setKnown(meaning));
  }, [meaning]);
  return isGuarded && known !== meaning;
}

/** Every button of the game. While it is new it ignores taps, which were meant for what was there before. */
export function Button(props: ButtonProps) {
  const {
    onClick,
    children,
    look = "plain",
    class: extra = "",
    resting,
    onResting,
    pressed,
    meaning,
    repeats,
    ...rest
  } = props;
  const isNew = useIsNew(meaning ?? props["aria-label"] ?? (typeof children === "string" ? children : ""));
  function click(event: MouseEvent) {
    if (isNew || resting) event.preventDefault();
    if (!isNew) (resting ? onResting : onClick)?.();
  }
  return (
    <button
      {...rest}
      type={onClick ? "button" : "submit"}
      class={`${LOOKS[look]} ${extra} ${resting ? "resting" : ""}`}
      data-main-action={look === "main" || look === "calm" || undefined}
      data-repeats={repeats}
      aria-disabled={isNew || resting}
      aria-pressed={pressed}
      onClick={click}
    >
      {children}
    </button>
  );
}
