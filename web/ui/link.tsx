import type { ComponentChildren } from "preact";

/** Opens beside the table: leaving it would close the socket, and the next game would start without a word. */
export const AsideLink = ({
  to,
  look = "link",
  children,
}: {
  to: string;
  look?: string;
  children: ComponentChildren;
}) => (
  <a class={look} href={to} target="_blank" rel="noopener">
    {children}
  </a>
);
