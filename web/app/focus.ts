/** A focused control that is moved keeps the focus. If it leaves the page, the main action of what is there gets it. */
export function keepFocus(root: HTMLElement): void {
  let focused: HTMLElement | null = null;
  root.addEventListener("focusin", ({ target }) => {
    focused = target as HTMLElement;
  });
  new MutationObserver((changes) => {
    if (!focused || document.activeElement !== document.body) return;
    if (!focused.isConnected) {
      const scope = root.querySelector("dialog[open]") ?? root;
      // Never the language switch, which a second Enter would press.
      const next =
        scope.querySelector<HTMLElement>("[data-main-action]") ??
        scope.querySelector<HTMLElement>("button:not([lang])");
      next?.focus({ preventScroll: true });
    } else if (changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(focused)))) {
      focused.focus();
    }
  }).observe(root, { childList: true, subtree: true });
}
