import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PRESETS } from "../../shared/rules/index.ts";
import { request } from "../app/api.ts";
import { follow } from "../app/router.ts";
import { Ranks } from "../game/ranks.tsx";
import { language, t } from "../texts/index.ts";
import { more } from "../texts/more.ts";
import { Front } from "../ui/page-frame.tsx";

/** A browser's translation may rewrite this: it is drawn once for each language, and never updated. */
export const Prose = ({ children }: { children: ComponentChildren }) => (
  <div class="prose" translate key={language.value}>
    {children}
  </div>
);

const Entries = ({ entries }: { entries: string[][] }) => (
  <dl>
    {entries.map(([term, text]) => (
      <div key={term}>
        <dt>{term}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);

export const About = () => (
  <Prose>
    <h2>{more().howItPlays}</h2>
    <ol class="steps">
      {more().steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
    <Ranks rules={PRESETS.arena} />
    <h2>{more().quickAnswers}</h2>
    <Entries entries={more().answers} />
    <a class="link" href="/privacy" onClick={follow}>
      {more().privacy}
    </a>
  </Prose>
);

export function Privacy() {
  const [legal, setLegal] = useState<string | null>(null);
  useEffect(
    () => void request<{ legal: string | null }>("/api/site").then((site) => site.ok && setLegal(site.value.legal)),
    [],
  );
  return (
    <Front title={more().privacy}>
      <Prose>
        <Entries entries={more().privacyText} />
      </Prose>
      {legal && (
        <a class="link" href={legal}>
          {more().legal}
        </a>
      )}
      <a class="link" href="/" onClick={follow}>
        {t().home}
      </a>
    </Front>
  );
}
