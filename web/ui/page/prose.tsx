import type { ComponentChildren } from "preact";
import { language } from "../../texts/index.ts";

/**
 * Text that a browser may translate. Translation replaces text nodes behind Preact's back, so this is drawn once for
 * each language and never updated. Give it a new key for new content.
 */
export const Prose = ({ children }: { children: ComponentChildren }) => (
  <div class="prose" translate key={language.value}>
    {children}
  </div>
);

/** Terms, each with its explanation. */
export const Entries = ({ entries }: { entries: string[][] }) => (
  <dl>
    {entries.map(([term, text]) => (
      <div key={term}>
        <dt>{term}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);
