import { PRESETS } from "../../shared/rules/index.ts";
import { HandList } from "../learn/hands.tsx";
import { t } from "../texts/index.ts";
import { Link } from "../ui/link.tsx";
import { Entries, Prose } from "../ui/prose.tsx";

export function About() {
  const words = t().home;
  return (
    <Prose>
      <h2>{words.howItPlays}</h2>
      <ol class="steps">
        {words.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <HandList rules={PRESETS.arena} />
      <h2>{words.quickAnswers}</h2>
      <Entries entries={words.answers} />
      <Link to="/privacy">{words.privacy}</Link>
    </Prose>
  );
}
