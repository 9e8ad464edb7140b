import type { TableView } from "../../shared/protocol.ts";
import { losingKnocks, type Rules } from "../../shared/rules/index.ts";
import { Ranks } from "../game/ranks.tsx";
import { sentences } from "../game/words.ts";
import { Prose } from "../home/about.tsx";
import { matters, ruleText } from "../rules/rule-texts.ts";
import { isPlaying } from "../session/session.ts";
import { more } from "../texts/more.ts";

/** Switches that need explaining even when they are off. */
const ALWAYS_TOLD = ["takeBack", "fromHand"];

const Paragraphs = ({ texts }: { texts: string[] }) => texts.map((text) => <p key={text}>{text}</p>);

export function Help({ table }: { table: TableView }) {
  const words = more();
  const playing = isPlaying.value;
  const { rules, players } = playing && table.match ? table.match : { rules: table.rules, players: table.seats };
  const knocks = losingKnocks(rules, players.length);
  const options = (Object.keys(rules) as (keyof Rules)[]).filter(
    (option) => option !== "seats" && matters(rules, option) && (rules[option] || ALWAYS_TOLD.includes(option)),
  );
  return (
    <Prose key={JSON.stringify([rules, knocks, playing])}>
      <h3>{words.goal}</h3>
      <p>{sentences(words.goalText(knocks), rules.game === "strokes" && words.strokeText)}</p>
      <h3>{words.round}</h3>
      <Paragraphs texts={words.roundText(rules)} />
      <Ranks rules={rules} />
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
      {!playing && <h3>{words.story}</h3>}
      {!playing && <Paragraphs texts={words.storyText} />}
    </Prose>
  );
}
