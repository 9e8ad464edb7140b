// A rule set on a slate: what tells it from other pubs' games, with the house rules marked.
import "./summary.css";
import type { TableView } from "../../shared/protocol.ts";
import { facesOf, type OwnHand, type Rules } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Dice } from "../ui/pieces/dice.tsx";
import type { RuleSet } from "./link.ts";
import { houseRulesOf, ownHandText, rulesTitle, ruleText } from "./rule-texts.ts";

/** The options in which the presets differ most. */
const telling = ({ turnSixes, lowShockTwo, load = "none" }: Rules): (keyof Rules)[] =>
  (
    [
      "setAside",
      "blind",
      "half",
      "game",
      turnSixes && "turnSixes",
      lowShockTwo && "lowShockTwo",
      load !== "none" && "load",
    ] as const
  ).filter((option) => option !== false);

export const OwnHandLine = ({ rules, hand }: { rules: Rules; hand: OwnHand }) => (
  <span class="own-hand">
    <Dice faces={facesOf(hand.dice)} />
    <span>
      <bdi>{hand.name}</bdi> {ownHandText(rules, hand)}
    </span>
  </span>
);

interface RulesSlateProps extends Pick<RuleSet, "rules" | "note" | "turnSeconds"> {
  stake?: string;
  /** Further lines of the preset's list. */
  more?: (string | false)[];
}

export function RulesSlate({ rules, note, stake, turnSeconds, more = [] }: RulesSlateProps) {
  const words = t().rules;
  const houseRules = houseRulesOf(rules);
  const lines = (options: (keyof Rules)[]) => options.map((option) => <li key={option}>{ruleText(rules, option)}</li>);
  const customs = [
    turnSeconds !== undefined && words.timerLine(turnSeconds),
    stake && t().lobby.stakeIs(isolated(stake)),
    ...more,
  ];
  return (
    <div class="slate rules-summary">
      <h3>{rulesTitle(rules)}</h3>
      <ul>
        {lines(telling(rules).filter((option) => !houseRules.includes(option)))}
        {customs.map((line) => line && <li key={line}>{line}</li>)}
      </ul>
      {houseRules.length > 0 && (
        <>
          <h4>{words.houseRules}</h4>
          <ul class="house" aria-label={words.houseRules}>
            {lines(houseRules.filter((option) => option !== "hands"))}
            {rules.hands?.map((hand) => (
              <li key={hand.dice}>
                <OwnHandLine rules={rules} hand={hand} />
              </li>
            ))}
          </ul>
        </>
      )}
      {note && (
        <>
          <h4>{words.note}</h4>
          <p class="note" dir="auto">
            {note}
          </p>
        </>
      )}
    </div>
  );
}

export function RulesSummary({ table: { rules, note, stake, turnSeconds, coach, loserLeaves } }: { table: TableView }) {
  const words = t().rules;
  const { can } = useSession();
  const timed = can.setTimer && { turnSeconds, more: [loserLeaves && words.loserLeavesLine, coach && words.coachOn] };
  return <RulesSlate rules={rules} note={note} stake={stake} {...timed} />;
}
