import type { ComponentChildren } from "preact";
import { Cube } from "./dice.tsx";
import { LanguageSwitch } from "./language-switch.tsx";
import { Cup } from "./pieces.tsx";

/** The cup and three dice, as decoration. */
export const StillLife = () => (
  <div class="hero">
    <Cup />
    <Cube face={1} />
    <Cube face={1} />
    <Cube face={6} />
  </div>
);

/** The frame of every screen before the table. Without a title, it shows the game's name. */
export const PageFrame = ({ title, children }: { title?: string; children?: ComponentChildren }) => (
  <main class="page">
    <LanguageSwitch />
    <StillLife />
    <h1 class={title ? "" : "brand"}>{title ?? "Schocken"}</h1>
    {children}
  </main>
);
