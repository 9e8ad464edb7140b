import type { ComponentChildren } from "preact";
import { go } from "../../browser/router.ts";

interface LinkProps {
  to: string;
  class?: string;
  /** For a link that shows only an icon. */
  label?: string;
  /** What a plain tap does in place of going there. The address still serves a new tab. */
  instead?: () => void;
  children: ComponentChildren;
}

/** A link inside the app. It does not load the page afresh, which would lose the seat of a browser without storage. */
export function Link({ to, class: look = "link", label, instead, children }: LinkProps) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (instead) instead();
    else go(to);
  }
  return (
    <a class={look} href={to} aria-label={label} title={label} onClick={follow}>
      {children}
    </a>
  );
}
