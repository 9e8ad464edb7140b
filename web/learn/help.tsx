import { HandList } from "../table/hands.tsx";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { Prose } from "../ui/page/prose.tsx";
import { type HelpTopic, helpSections } from "./help-sections.ts";

interface HelpProps extends HelpTopic {
  /** The table's own customs, in the host's words. */
  note?: string;
  /** The level of its headings, which is one below that of whatever surrounds it. */
  heading?: "h2" | "h3";
}

const Paragraphs = ({ texts }: { texts: string[] }) => texts.map((text) => <p key={text}>{text}</p>);

const Folded = ({ title, texts }: { title: string; texts: string[] }) => (
  <details class="folded">
    <summary>{title}</summary>
    <Paragraphs texts={texts} />
  </details>
);

/** The goal, the hands, and then the rest of the rules. All of it follows from the rules that it is given. */
export function Help({ note, heading: Heading = "h3", ...topic }: HelpProps) {
  const words = t().learn;
  return (
    <div class="help">
      <Prose key={JSON.stringify([topic, note])}>
        <Heading class="goal">{words.goal}</Heading>
        <p>{words.goalText}</p>
        <HandList rules={topic.rules} />
        <p>{sentences(words.onesAreGood, t().hints.coasters[topic.rules.half])}</p>
        {note && (
          <div class="slate host-note">
            <Heading>{t().rules.note}</Heading>
            <p dir="auto">{note}</p>
          </div>
        )}
        {helpSections(topic).map(({ title, paragraphs }) => (
          <section key={title}>
            <Heading>{title}</Heading>
            <Paragraphs texts={paragraphs} />
          </section>
        ))}
        <Folded title={words.scoring} texts={[words.scoringText]} />
        <Folded title={words.keys} texts={[words.keysText]} />
        <Folded title={words.story} texts={words.storyText} />
      </Prose>
    </div>
  );
}
