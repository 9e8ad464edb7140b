import type { ComponentChildren } from "preact";

interface ButtonProps {
  onClick: () => void;
  children: ComponentChildren;
  /** The one big button of a screen, where the focus goes when it would be lost. */
  main?: boolean;
  /** Unlike a disabled button, a resting one keeps the focus. */
  resting?: boolean;
  pressed?: boolean;
  class?: string;
}

export const Button = ({ onClick, children, main, resting, pressed, class: extra }: ButtonProps) => (
  <button
    type="button"
    class={extra ?? (main ? "button gold" : "button")}
    data-main-action={main || undefined}
    aria-disabled={resting}
    aria-pressed={pressed}
    onClick={onClick}
  >
    {children}
  </button>
);
