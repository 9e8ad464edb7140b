// Motion whose way depends on the layout, and so cannot be written in the styles.
export const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The transform that would lay `element` over the middle of `target`. */
export function wayTo(element: Element, target: Element): string {
  const [from, to] = [element.getBoundingClientRect(), target.getBoundingClientRect()];
  const across = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${across}px, ${down}px)`;
}
