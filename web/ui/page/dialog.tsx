import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "../../browser/router.ts";

interface DialogProps {
  class: string;
  label: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. Escape, Back and a tap outside call `onClose`. */
export function Dialog({ class: look, label, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const { current } = dialog;
    const opener = document.activeElement as HTMLElement | null;
    current?.showModal();
    catchBack();
    // Only the backdrop is the dialog itself, since its children fill it. A drag that begins or ends inside, as when
    // text is selected, also gives a click on the dialog.
    let hasTouchedInside = false;
    current?.addEventListener("pointerdown", ({ target }) => (hasTouchedInside = target !== current));
    current?.addEventListener("pointerup", ({ target }) => (hasTouchedInside ||= target !== current));
    current?.addEventListener("click", ({ target }) => target === current && !hasTouchedInside && current.close());
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog class={look} ref={dialog} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}
