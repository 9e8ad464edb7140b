// A tournament's settings: a title and three formats, with the numbers and the rules folded away.
import "../../rules/editor.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { nearestPreset, PRESET_NAMES, PRESETS, withDefaults } from "../../../shared/rules/index.ts";
import { SETTING_RANGES } from "../../../shared/tournament/limits.ts";
import type { Settings } from "../../../shared/tournament/protocol.ts";
import { DEFAULT_SETTINGS, FORMATS, formatOf } from "../../../shared/tournament/settings.ts";
import { TURN_SECONDS } from "../../../shared/wire/limits.ts";
import { cleanName } from "../../../shared/wire/name.ts";
import type { Changes } from "../../rules/changes.ts";
import { keptSets } from "../../rules/kept.ts";
import { OptionGroups } from "../../rules/option-groups.tsx";
import { rulesTitle } from "../../rules/rule-texts.ts";
import { t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice, NumberChoice, numbersFrom } from "../../ui/controls/controls.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { fitsTitle } from "../entrants/lengths.ts";
import { formatText } from "../words.ts";

type Format = keyof typeof FORMATS;
type Count = keyof typeof SETTING_RANGES;

const COUNTS: Record<Format, Count[]> = {
  pointsThenFinal: ["tableSize", "rounds", "games", "cut", "lives", "finalSize", "bothHalves", "minutes"],
  knockOut: ["tableSize", "lives", "finalSize", "minutes"],
  pointsOnly: ["tableSize", "rounds", "games", "bothHalves", "minutes"],
};

/** Where the whole range would be too long for a list, or holds a value that belongs to another format. */
const OFFERED: Partial<Record<Count, number[]>> = {
  rounds: numbersFrom(1, SETTING_RANGES.rounds[1]),
  cut: [...numbersFrom(2, 32), 36, 40, 48, 64, 96, 128, 256, 512],
  minutes: [0, ...numbersFrom(1, 24).map((fives) => fives * 5), 150, 180, 240],
};

/** Without a timer one player could hold up everyone, so a tournament's table then takes the longest. */
const TURN_TIMERS = [10, 15, 30, 60, 120, 300];

interface PartProps {
  settings: Settings;
  change: (changed: Partial<Settings>) => void;
}

function Numbers({ settings, change }: PartProps) {
  const words = tournamentTexts().settings;
  const counts = COUNTS[formatOf(settings)].filter(
    (count) => count !== "bothHalves" || settings.rules.game === "final",
  );
  return (
    <details class="folded">
      <summary>{words.numbers}</summary>
      <div class="numbers">
        {counts.map((count) => (
          <NumberChoice
            key={count}
            label={words.counts[count]}
            value={settings[count]}
            values={OFFERED[count] ?? numbersFrom(SETTING_RANGES[count][0], SETTING_RANGES[count][1])}
            text={(value) => (value === 0 ? words.noClock : String(value))}
            onChange={(value) => change({ [count]: value })}
          />
        ))}
        {settings.dice === "online" && (
          <NumberChoice
            label={t().rules.timer}
            value={settings.turnSeconds || TURN_SECONDS.most}
            values={TURN_TIMERS}
            text={t().rules.seconds}
            onChange={(turnSeconds) => change({ turnSeconds })}
          />
        )}
      </div>
    </details>
  );
}

function GameRules({ settings, change }: PartProps) {
  const words = tournamentTexts().settings;
  const rules = withDefaults(settings.rules);
  const changes: Changes = {
    expected: signal(rules),
    isLive: signal(true),
    send(changed) {
      change({ rules: { ...rules, ...changed.rules } });
      return true;
    },
    close() {},
  };
  return (
    <details class="folded house-rules">
      <summary>{words.rules(rulesTitle(rules))}</summary>
      <div class="column">
        <Choice
          label={words.startFrom}
          value={nearestPreset(rules)}
          values={PRESET_NAMES}
          text={(preset) => t().rules.presets[preset]}
          onChange={(preset) => change({ preset, rules: PRESETS[preset] })}
        />
        <div class="row wrap">
          {keptSets().map(({ name, rules, note }) => (
            <Button key={name} look="small" onClick={() => change({ rules, note })}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
        <div>
          <OptionGroups rules={rules} changes={changes} />
        </div>
        <label class="field">
          {words.note}
          <textarea
            rows={3}
            dir="auto"
            value={settings.note}
            onInput={({ currentTarget }) => change({ note: currentTarget.value })}
          />
        </label>
      </div>
    </details>
  );
}

interface SettingsFormProps {
  initial?: Settings;
  /** Something has been drawn, so the dice are settled. */
  hasBegun?: boolean;
  /** Gives what went wrong, if anything did. */
  onSave: (settings: Settings) => Promise<string | undefined>;
  /** The label of the button that saves. */
  children: ComponentChildren;
}

export function SettingsForm({ initial = DEFAULT_SETTINGS, hasBegun, onSave, children }: SettingsFormProps) {
  const words = tournamentTexts().settings;
  const [settings, setSettings] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const [isUnderWay, setUnderWay] = useState(false);
  const change = (changed: Partial<Settings>) => setSettings((before) => ({ ...before, ...changed }));

  function choose(format: Format) {
    const { rounds, cut } = FORMATS[format];
    change({ rounds: rounds && (settings.rounds || rounds), cut: cut && (settings.cut || cut) });
  }

  async function save(event?: SubmitEvent) {
    event?.preventDefault();
    if (isUnderWay) return;
    const title = cleanName(settings.title);
    if (!title || !fitsTitle(title)) return setProblem(tournamentTexts().refusals.title);
    setUnderWay(true);
    setProblem(await onSave({ ...settings, title }));
    setUnderWay(false);
  }

  // The rules have a form of their own, for a house hand, and so stand outside this one.
  return (
    <div class="column tournament-settings">
      <form onSubmit={save}>
        <Field
          label={words.title}
          value={settings.title}
          placeholder={words.titleExample}
          onInput={(title) => change({ title })}
        />
      </form>
      {!hasBegun && (
        <Choice
          label={words.where}
          value={settings.dice}
          values={["real", "online"] as const}
          text={(dice) => words.dice[dice]}
          onChange={(dice) => change({ dice })}
        />
      )}
      <Choice
        stacked
        label={words.format}
        value={formatOf(settings)}
        values={Object.keys(FORMATS) as Format[]}
        text={(format) => words.formats[format]}
        onChange={choose}
      />
      <p class="muted" aria-live="polite">
        {formatText(settings)}
      </p>
      <Numbers settings={settings} change={change} />
      <GameRules settings={settings} change={change} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button look="main" resting={isUnderWay} onClick={() => save()}>
        {children}
      </Button>
    </div>
  );
}
