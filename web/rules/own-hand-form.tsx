// Makes an own hand, or changes one: three dice, a name, a place and a worth.

import { useEffect, useState } from "preact/hooks";
import {
  differences,
  FACES,
  type Face,
  type FullRules,
  facesOf,
  OWN_HANDS,
  type OwnHand,
} from "../../shared/rules/index.ts";
import { handName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { isolated, sentences } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { NumberChoice, numbersFrom } from "../ui/controls/controls.tsx";
import { useDraft } from "../ui/controls/draft.ts";
import { Dice, Die } from "../ui/pieces/dice.tsx";
import type { Changes } from "./changes.ts";
import { type Draft, diceOf, type Place, placeOf, placesUnder, withDraft } from "./own-hand-draft.ts";
import { placeName } from "./rule-texts.ts";

const EMPTY: Draft = { faces: [], name: "", place: "general", worth: 4 };

/** Six faces, of which three are tapped. A fourth tap starts again. */
function DicePicker({ faces, onChange }: { faces: Face[]; onChange: (faces: Face[]) => void }) {
  const words = t().rules.own;
  return (
    <fieldset class="dice-picker">
      <legend>{words.tapThree}</legend>
      <div class="faces">
        {FACES.map((face) => (
          <Button
            key={face}
            look="none"
            repeats
            aria-label={words.face(face)}
            onClick={() => onChange(faces.length === 3 ? [face] : [...faces, face].sort((a, b) => b - a))}
          >
            <Die face={face} />
          </Button>
        ))}
      </div>
      <div class="picked">
        <span class="places" aria-live="polite">
          {faces.length > 0 && <Dice faces={faces} />}
        </span>
        <Button look="link" resting={faces.length === 0} onClick={() => onChange([])}>
          {words.startAgain}
        </Button>
      </div>
    </fieldset>
  );
}

function PlaceChoice({ rules, place, onChange }: { rules: FullRules; place: Place; onChange: (place: Place) => void }) {
  const places = placesUnder(rules);
  const nameOf = (each: Place) =>
    typeof each === "number"
      ? isolated(rules.hands.find(({ dice }) => dice === each)?.name ?? "")
      : placeName(rules, each);
  return (
    <label class="field">
      {t().rules.own.place}
      <select value={place} onChange={({ currentTarget }) => onChange(places[currentTarget.selectedIndex] ?? place)}>
        {places.map((each) => (
          <option key={each} value={each}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FormProps {
  rules: FullRules;
  changes: Changes;
  /** The hand to change. Without it, a new one is made. */
  hand?: OwnHand;
  onClose: () => void;
}

/** It stays open until the table has the hand, so that a refusal or a lost connection costs no typing. */
export function OwnHandForm({ rules, changes, hand, onClose }: FormProps) {
  const words = t().rules.own;
  const { isLive } = changes;
  const saved = hand ? { ...hand, faces: facesOf(hand.dice), place: placeOf(rules.hands, hand) } : EMPTY;
  const [draft = saved, setDraft] = useDraft<Draft>(`hand ${hand?.dice}`);
  function close() {
    setDraft(undefined);
    onClose();
  }
  const [hasTried, setTried] = useState(false);
  /** The hand's dice, while it is on its way to the table. */
  const [sent, setSent] = useState<number>();
  const isUnderWay = sent !== undefined;
  const isConfirmed = isUnderWay && differences(rules, changes.expected.value).length === 0;
  useEffect(() => void (isConfirmed && close()), [isConfirmed]);

  const own = [hand?.dice, sent];
  const others = changes.expected.value.hands.filter(({ dice }) => !own.includes(dice));
  const hands = withDraft(others, draft);
  const isDiceFault = draft.faces.length === 3 && (hands === "dice" || hands === "taken");
  const fault = typeof hands === "string" && (hasTried || isDiceFault) ? hands : undefined;
  const change = (changed: Partial<Draft>) => setDraft({ ...draft, ...changed });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    if (typeof hands === "string" || !changes.send({ rules: { hands } }, () => setSent(undefined))) return;
    setSent(diceOf(draft.faces));
  }

  const otherwise = () => handName({ ...rules, hands: [] }, { dice: draft.faces, rolls: 1, fromHand: true });
  return (
    <form class="column own-hand-form" onSubmit={submit}>
      <DicePicker faces={draft.faces} onChange={(faces) => change({ faces })} />
      {draft.faces.length === 3 && !isDiceFault && (
        <p class="muted">{sentences(words.replaces(otherwise()), rules.fromHand && words.fromHandOnly)}</p>
      )}
      {(fault === "dice" || fault === "taken") && (
        <p class="problem" role="alert">
          {words.problems[fault]}
        </p>
      )}
      <label class="field">
        {words.name}
        <input
          value={draft.name}
          dir="auto"
          autocomplete="off"
          aria-invalid={fault === "name"}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      </label>
      {fault && fault !== "dice" && fault !== "taken" && (
        <p class="problem" role="alert">
          {words.problems[fault]}
        </p>
      )}
      <PlaceChoice rules={{ ...rules, hands: others }} place={draft.place} onChange={(place) => change({ place })} />
      <NumberChoice
        label={words.worth}
        value={draft.worth}
        values={numbersFrom(...OWN_HANDS.worth)}
        text={t().hands.coasters}
        onChange={(worth) => change({ worth })}
      />
      <div class="row wrap">
        <Button look="small" onClick={close}>
          {t().common.cancel}
        </Button>
        <Button look="smallMain" resting={!isLive.value || isUnderWay}>
          {words.save}
        </Button>
      </div>
    </form>
  );
}
