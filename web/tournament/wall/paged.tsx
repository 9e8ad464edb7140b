import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDevice } from "../../browser/device.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { useTimer } from "../../ui/timer.ts";

/** Makes each name that is too long for its line smaller, so that none is cut. */
function fitNames(page: HTMLElement): void {
  const names = [
    ...page.querySelectorAll<HTMLElement>(".wall-names bdi, .tile-player > :first-child, .ranking tbody th"),
  ];
  for (const name of names) name.style.fontSize = "";
  const shares = names.map(({ clientWidth, scrollWidth }) => clientWidth / scrollWidth);
  for (const [at, name] of names.entries()) {
    const share = shares[at] ?? 1;
    if (share < 1) name.style.fontSize = `${share * 0.96}em`;
  }
}

interface PagedProps {
  class: string;
  pages: ComponentChildren[];
  /** With more pages than this, all of them share the time of that many. */
  roundOf?: number;
  /** Says how to read the pages. */
  caption?: string;
}

/** Shows one of `pages` at a time, and turns to the next by itself. */
export function Paged({ class: look, pages, roundOf = pages.length, caption }: PagedProps) {
  const { wallPage } = useDevice().waits;
  const [turns, setTurns] = useState(0);
  const section = useRef<HTMLElement>(null);
  const at = turns < pages.length ? turns : 0;
  const wait = wallPage * Math.min(1, roundOf / pages.length);
  useTimer(pages.length > 1 && wait, () => setTurns(at + 1), [at, pages.length > 1]);
  useLayoutEffect(() => {
    const fit = () => section.current && fitNames(section.current);
    fit();
    // Measuring is what makes the browser fetch a font.
    if (document.fonts.status === "loading") document.fonts.ready.then(fit);
  });
  return (
    <section ref={section} class={`paged ${look}`}>
      {pages[at]}
      {caption && <p class="page-caption">{caption}</p>}
      {pages.length > 1 && <p class="page-number">{tournamentTexts().wall.page(at + 1, pages.length)}</p>}
    </section>
  );
}
