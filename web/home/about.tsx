import { PRESETS } from "../../shared/rules/index.ts";
import { HandList } from "../table/hands.tsx";
import { t } from "../texts/index.ts";
import { Link } from "../ui/controls/link.tsx";
import { Entries, Prose } from "../ui/page/prose.tsx";

export function About() {
  const { home: words, learn } = t();
  return (
    <Prose>
      <section>
        <h2>{learn.goal}</h2>
        <p>{learn.goalText}</p>
        <HandList rules={PRESETS.arena} />
      </section>
      <section>
        <h2>{words.howItPlays}</h2>
        <p>{learn.otherNames}</p>
        <ol class="steps">
          {words.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <Link to="/learn/rules" class="button">
          {learn.allRules}
        </Link>
      </section>
      <section>
        <h2>{words.quickAnswers}</h2>
        <Entries entries={words.answers} />
        <Link to="/privacy">{words.privacy}</Link>
      </section>
    </Prose>
  );
}
