import "./editor.css";
import type { Settings, TableView } from "../../shared/protocol.ts";
import {
  CHOICES,
  differences,
  nearestPreset,
  PRESET_NAMES,
  PRESETS,
  type Preset,
  RANGES,
  type Rules,
} from "../../shared/rules/index.ts";
import { SendButton } from "../room/send-button.tsx";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { Choice, NumberChoice, Switch } from "../ui/controls.tsx";
import { matters, ruleText } from "./rule-texts.ts";

/** For four players: the median of 300 simulated games, at three seconds a move and three a count. */
const TYPICAL_MINUTES: Record<Preset, number> = { arena: 4, pub: 15, blind: 8, classic: 6, tournament: 6 };

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

const GROUPS = Object.keys(CHOICES) as (keyof typeof CHOICES)[];

/** A tap on the chosen preset does nothing, and a tap on another asks before it drops house rules. */
function Presets({ table: { rules, seats } }: { table: TableView }) {
  const words = t().rules;
  const chosen = nearestPreset(rules);
  const hasHouseRules = differences(PRESETS[chosen], rules).length > 0;
  const switchTo = (preset: Preset) =>
    ({ t: "configure", preset, rules: { seats: Math.max(PRESETS[preset].seats, seats.length) } }) as const;
  return (
    <div class="presets">
      {PRESET_NAMES.map((preset) => (
        <SendButton
          key={preset}
          look="none"
          pressed={preset === chosen}
          message={preset === chosen ? [] : switchTo(preset)}
          ask={
            preset !== chosen &&
            hasHouseRules && { question: words.dropHouseRules(words.presets[preset]), answer: words.switchRules }
          }
        >
          <b>{words.presets[preset]}</b>
          <span>{words.presetLines[preset]}</span>
          <small>{words.minutes(TYPICAL_MINUTES[preset])}</small>
        </SendButton>
      ))}
    </div>
  );
}

export function RulesEditor({ table }: { table: TableView }) {
  const words = t().rules;
  const { send, isLive, mode } = useSession();
  const { rules, turnSeconds, seats } = table;
  const resting = !isLive.value;
  const change = (changed: Settings) => send({ t: "configure", ...changed });
  const switches = (Object.keys(rules) as (keyof Rules)[]).filter(
    (option) => typeof rules[option] === "boolean" && matters(rules, option),
  );
  return (
    <>
      <Presets table={table} />
      <details class="folded house-rules">
        <summary>{mode === "online" ? words.houseRulesAndTimer : words.houseRules}</summary>
        <div class="row wrap">
          {mode === "online" && (
            <>
              <NumberChoice
                label={words.timer}
                value={turnSeconds}
                values={[0, 10, 15, 30, 60, 120, 300]}
                text={words.seconds}
                resting={resting}
                onChange={(value) => change({ turnSeconds: value })}
              />
              <NumberChoice
                label={t().lobby.seats}
                value={rules.seats}
                values={range(Math.max(RANGES.seats[0], seats.length), RANGES.seats[1])}
                resting={resting}
                onChange={(value) => change({ rules: { seats: value } })}
              />
            </>
          )}
          <NumberChoice
            label={words.coasters}
            value={rules.coasters}
            values={range(...RANGES.coasters)}
            resting={resting}
            onChange={(value) => change({ rules: { coasters: value } })}
          />
        </div>
        {GROUPS.map((option) => (
          <Choice<string>
            key={option}
            stacked
            label={words.groups[option]}
            value={rules[option]}
            values={CHOICES[option]}
            text={(value) => ruleText({ ...rules, [option]: value }, option)}
            resting={resting}
            onChange={(value) => change({ rules: { [option]: value } })}
          />
        ))}
        <fieldset>
          <legend>{words.moreRules}</legend>
          {switches.map((option) => (
            <Switch
              key={option}
              label={ruleText({ ...rules, [option]: true }, option)}
              checked={rules[option] === true}
              resting={resting}
              onChange={(on) => change({ rules: { [option]: on } })}
            />
          ))}
          <Switch
            label={t().coach.coach}
            checked={table.coach}
            resting={resting}
            onChange={(on) => send({ t: "coach", on })}
          />
        </fieldset>
      </details>
    </>
  );
}
