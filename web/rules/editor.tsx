import type { Settings, TableView } from "../../shared/protocol.ts";
import {
  CHOICES,
  nearestPreset,
  PRESET_NAMES,
  PRESETS,
  type Preset,
  RANGES,
  type Rules,
} from "../../shared/rules/index.ts";
import { save } from "../app/saved.ts";
import { send } from "../session/online.ts";
import { t } from "../texts/index.ts";
import { more } from "../texts/more.ts";
import { NumberChoice, Switch } from "../ui/controls.tsx";
import { matters, ruleText } from "./rule-texts.ts";

/** For four players: the median of 300 simulated games, at three seconds a move and three a count. */
const TYPICAL_MINUTES: Record<Preset, number> = { arena: 4, pub: 15, blind: 8, classic: 6, tournament: 6 };

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

const GROUPS = Object.keys(CHOICES) as (keyof typeof CHOICES)[];

export function RulesEditor({ table }: { table: TableView }) {
  const words = more();
  const { rules, turnSeconds, seats } = table;

  function change(changed: Settings) {
    const base = changed.preset ? PRESETS[changed.preset] : rules;
    if (!send({ t: "configure", ...changed })) return;
    save("settings", { rules: { ...base, ...changed.rules }, turnSeconds: changed.turnSeconds ?? turnSeconds });
  }

  const switches = (Object.keys(rules) as (keyof Rules)[]).filter(
    (option) => typeof rules[option] === "boolean" && matters(rules, option),
  );
  return (
    <>
      <div class="presets">
        {PRESET_NAMES.map((preset) => (
          <button
            type="button"
            key={preset}
            aria-pressed={nearestPreset(rules) === preset}
            onClick={() => change({ preset, rules: { seats: Math.max(PRESETS[preset].seats, seats.length) } })}
          >
            <b>{words.presets[preset]}</b>
            <span>{words.presetLines[preset]}</span>
            <small>{words.minutes(TYPICAL_MINUTES[preset])}</small>
          </button>
        ))}
      </div>
      <details class="house-rules">
        <summary>{words.houseRules}</summary>
        <div class="row">
          <NumberChoice
            label={words.timer}
            value={turnSeconds}
            values={[0, 10, 15, 30, 60, 120, 300]}
            text={words.seconds}
            onChange={(value) => change({ turnSeconds: value })}
          />
          <NumberChoice
            label={t().seats}
            value={rules.seats}
            values={range(Math.max(RANGES.seats[0], seats.length), RANGES.seats[1])}
            onChange={(value) => change({ rules: { seats: value } })}
          />
          <NumberChoice
            label={words.coasters}
            value={rules.coasters}
            values={range(...RANGES.coasters)}
            onChange={(value) => change({ rules: { coasters: value } })}
          />
        </div>
        {GROUPS.map((option) => (
          <fieldset key={option}>
            <legend>{words.groups[option]}</legend>
            {CHOICES[option].map((value) => (
              <Switch
                key={value}
                group={option}
                label={ruleText({ ...rules, [option]: value }, option)}
                checked={rules[option] === value}
                onChange={() => change({ rules: { [option]: value } })}
              />
            ))}
          </fieldset>
        ))}
        <fieldset>
          <legend>{words.moreRules}</legend>
          {switches.map((option) => (
            <Switch
              key={option}
              label={ruleText({ ...rules, [option]: true }, option)}
              checked={rules[option] === true}
              onChange={(on) => change({ rules: { [option]: on } })}
            />
          ))}
          <Switch label={words.coach} checked={table.coach} onChange={(on) => send({ t: "coach", on })} />
        </fieldset>
      </details>
    </>
  );
}
