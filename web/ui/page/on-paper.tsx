import "./on-paper.css";
import { type ComponentChildren, createPortal } from "preact";

/** Unseen on screen. While this is drawn, the browser prints its children in place of the page. */
export const OnPaper = ({ class: look, children }: { class: string; children: ComponentChildren }) =>
  createPortal(<div class={`on-paper ${look}`}>{children}</div>, document.body);
