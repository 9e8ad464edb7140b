import type { ComponentChildren } from "preact";
import { Cube } from "../pieces/dice.tsx";
import { Cup } from "../pieces/pieces.tsx";
import { LanguageSwitch } from "./language-switch.tsx";

/** The cup and three dice, as decoration. */
export const StillLife = () => (
  <div class="hero">
    <Cup />
    <Cube face={1} />
    <Cube face={1} />
    <Cube face={6} />
  </div>
);

interface PageFrameProps {
  title?: string;
  /** In place of a plain title. It holds the page's `h1`. */
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every screen before the table, apart from Home. */
export const PageFrame = ({ title, heading, children }: PageFrameProps) => (
  <main class="page">
    <LanguageSwitch />
    <StillLife />
    {heading ?? <h1>{title}</h1>}
    {children}
  </main>
);
