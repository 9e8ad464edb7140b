// The host's controls for the rules: the stake, the presets, and everything else folded away.
import "./editor.css";
import type { TableView } from "../../shared/protocol.ts";
import { nearestPreset, PRESET_NAMES, PRESETS, RANGES, withDefaults } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { LoserLeaves } from "../table/seats/queue.tsx";
import { t } from "../texts/index.ts";
import { ConfirmButton } from "../ui/controls/confirm.tsx";
import { NumberChoice, numbersFrom, Switch } from "../ui/controls/controls.tsx";
import { type Changes, useChanges } from "./changes.ts";
import { OptionGroups } from "./option-groups.tsx";
import { Presets } from "./presets.tsx";
import { houseRulesOf } from "./rule-texts.ts";
import { NoteField, StakeField } from "./text-fields.tsx";

const TIMERS = [0, 10, 15, 30, 60, 120, 300];

/** What only a table on the server has. */
function TimerAndSeats({ table: { turnSeconds, rules, seats }, changes }: { table: TableView; changes: Changes }) {
  const words = t().rules;
  const resting = !useSession().isLive.value;
  return (
    <div class="row wrap">
      <NumberChoice
        label={words.timer}
        value={turnSeconds}
        values={TIMERS}
        text={words.seconds}
        resting={resting}
        onChange={(value) => changes.send({ turnSeconds: value })}
      />
      <NumberChoice
        label={words.names.seats}
        value={rules.seats}
        values={numbersFrom(Math.max(RANGES.seats[0], seats.length), RANGES.seats[1])}
        resting={resting}
        onChange={(value) => changes.send({ rules: { seats: value } })}
      />
    </div>
  );
}

export function RulesEditor({ table }: { table: TableView }) {
  const words = t().rules;
  const session = useSession();
  const changes = useChanges();
  const rules = withDefaults(table.rules);
  const preset = nearestPreset(rules);
  const { can } = session;
  const resting = !session.isLive.value;
  return (
    <>
      <StakeField stake={table.stake} changes={changes} />
      <Presets table={table} presets={PRESET_NAMES} changes={changes} />
      <details class="folded house-rules">
        <summary>{can.setTimer ? words.houseRulesAndTimer : words.houseRules}</summary>
        {can.setTimer && <TimerAndSeats table={table} changes={changes} />}
        {can.sitAndStand && <LoserLeaves table={table} />}
        <Switch
          label={t().coach.allow}
          checked={table.coach}
          resting={resting}
          onChange={(on) => session.act({ t: "coach", on })}
        />
        <OptionGroups rules={rules} changes={changes} />
        <details class="group">
          <summary>{words.note}</summary>
          <NoteField note={table.note} changes={changes} />
        </details>
        {houseRulesOf(rules).length > 0 && (
          <ConfirmButton
            look="link"
            resting={resting}
            ask={{ question: words.reallyDropAll(words.presets[preset]), answer: words.dropThem }}
            onClick={() => changes.send({ rules: { ...PRESETS[preset], seats: rules.seats } })}
          >
            {words.dropAll}
          </ConfirmButton>
        )}
      </details>
    </>
  );
}
