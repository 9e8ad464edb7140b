import type { ComponentChildren } from "preact";
import { LanguageSwitch } from "./language-switch.tsx";
import { Cup, Die } from "./pieces.tsx";

/** The frame of every screen before the table. */
export const Front = ({ title, children }: { title: string; children?: ComponentChildren }) => (
  <main class="front">
    <LanguageSwitch />
    <div class="hero">
      <Cup class="tipped" />
      <Die face={1} class="thrown" />
      <Die face={1} class="thrown" />
      <Die face={6} class="thrown" />
    </div>
    <h1 class={title === "Schocken" ? "brand" : ""}>{title}</h1>
    {children}
  </main>
);
