// A control for each option, folded into groups.
import { CHOICES, type FullRules, RANGES } from "../../shared/rules/index.ts";
import { type Catalogue, t } from "../texts/index.ts";
import { Choice, NumberChoice, numbersFrom, Switch } from "../ui/controls/controls.tsx";
import type { Changes } from "./changes.ts";
import { OwnHands } from "./own-hands.tsx";
import { houseRulesOf, matters, ruleText } from "./rule-texts.ts";

type Option = Exclude<keyof FullRules, "seats">;
type Group = keyof Catalogue["rules"]["groups"];

/** Groups and options are shown in this order. */
const GROUP_OF: Record<Option, Group> = {
  setAside: "rolling",
  takeBack: "rolling",
  turnSixes: "rolling",
  sixesFirstOnly: "rolling",
  load: "rolling",
  blind: "covered",
  fromHand: "ranks",
  buildGeneral: "ranks",
  jule: "ranks",
  lowShockTwo: "ranks",
  handWinsTies: "ranks",
  tiesByTurn: "ranks",
  hands: "own",
  shockOut: "shockOut",
  suddenShockOut: "shockOut",
  coasters: "game",
  half: "game",
  mostOpens: "game",
  game: "game",
  finalOpener: "game",
  finalDoubles: "game",
};

export interface RulesProps {
  /** As the table has confirmed them. */
  rules: FullRules;
  changes: Changes;
}

const isChoice = (option: Option): option is keyof typeof CHOICES => option in CHOICES;

function Control({ option, rules, changes }: RulesProps & { option: Option }) {
  const label = t().rules.names[option];
  const resting = !changes.isLive.value;
  const textFor = (value: unknown) => ruleText({ ...rules, [option]: value }, option);
  const control = { resting, onChange: (value: unknown) => changes.send({ rules: { [option]: value } }) };
  if (option === "hands") return <OwnHands rules={rules} changes={changes} />;
  if (option === "coasters") {
    return <NumberChoice label={label} value={rules[option]} values={numbersFrom(...RANGES[option])} {...control} />;
  }
  if (isChoice(option)) {
    const values = CHOICES[option];
    return <Choice<string> stacked label={label} value={rules[option]} values={values} text={textFor} {...control} />;
  }
  return <Switch label={textFor(true)} checked={rules[option]} {...control} />;
}

export function OptionGroups({ rules, changes }: RulesProps) {
  const words = t().rules;
  const houseRules = houseRulesOf(rules);
  const options = (Object.keys(GROUP_OF) as Option[]).filter((option) => matters(rules, option));
  return [...new Set(Object.values(GROUP_OF))].map((group) => {
    const members = options.filter((option) => GROUP_OF[option] === group);
    const count = group === "own" ? rules.hands.length : members.filter((each) => houseRules.includes(each)).length;
    return (
      <details key={group} class="group">
        <summary>
          {words.groups[group]} {count > 0 && <small>{words.counted(count)}</small>}
        </summary>
        {members.map((option) => (
          <Control key={option} option={option} rules={rules} changes={changes} />
        ))}
      </details>
    );
  });
}
