import { losingKnocks, type Rules } from "../../shared/rules/index.ts";
import { matters, ruleText } from "../rules/rule-texts.ts";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { Prose } from "../ui/prose.tsx";
import { HandList } from "./hands.tsx";

/** Switches that need explaining even when they are off. */
const ALWAYS_TOLD = ["takeBack", "fromHand"];

const Paragraphs = ({ texts }: { texts: string[] }) => texts.map((text) => <p key={text}>{text}</p>);

export function Help({ rules, players }: { rules: Rules; players: number }) {
  const words = t().learn;
  const knocks = losingKnocks(rules, players);
  const options = (Object.keys(rules) as (keyof Rules)[]).filter(
    (option) => option !== "seats" && matters(rules, option) && (rules[option] || ALWAYS_TOLD.includes(option)),
  );
  return (
    <Prose key={JSON.stringify([rules, knocks])}>
      <h3>{words.goal}</h3>
      <p>{sentences(words.goalText(knocks), rules.game === "strokes" && words.strokeText)}</p>
      <HandList rules={rules} />
      <h3>{words.round}</h3>
      <Paragraphs texts={words.roundText(rules)} />
      <h3>{words.atThisTable}</h3>
      <ul>
        {options.map((option) => (
          <li key={option}>{ruleText(rules, option)}</li>
        ))}
      </ul>
      <h3>{words.scoring}</h3>
      <p>{words.scoringText}</p>
      <h3>{words.keys}</h3>
      <p>{words.keysText}</p>
      <h3>{words.story}</h3>
      <Paragraphs texts={words.storyText} />
    </Prose>
  );
}
