// Names a rule set, keeps it in this browser, and hands out its link.
import "./keep-form.css";
import { useState } from "preact/hooks";
import { cleanName } from "../../shared/wire/name.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { ConfirmButton } from "../ui/controls/confirm.tsx";
import { useDraft } from "../ui/controls/draft.ts";
import { ShareLink } from "../ui/share/share-link.tsx";
import { keepSet, keptSets, playAlike } from "./kept.ts";
import { fitsSetName, pathTo, type RuleSet, SET_NAME } from "./link.ts";
import { rulesTitle } from "./rule-texts.ts";

export function KeepForm({ set, onKept }: { set: RuleSet; onKept?: () => void }) {
  const words = t().rules.sets;
  const [typed, setTyped] = useDraft("ruleSet");
  /** How the last try to keep it went. A new object each time, so that the form is drawn again. */
  const [outcome, setOutcome] = useState<{ isStored: boolean }>();
  const kept = keptSets();
  const shown = typed ?? (set.name || kept.find((other) => playAlike(other, set))?.name || "");
  const named = { ...set, name: cleanName(shown) };
  const name = named.name || rulesTitle(set.rules);
  const isTooLong = !fitsSetName(name);
  const namesake = kept.find((other) => other.name === name);
  const isKept = namesake !== undefined && playAlike(namesake, set) && namesake.rules.seats === set.rules.seats;

  function keep() {
    setOutcome({ isStored: keepSet({ ...set, name }) });
    onKept?.();
  }

  return (
    <div class="column">
      <label class="field">
        {words.name}
        <input
          value={shown}
          dir="auto"
          autocomplete="off"
          placeholder={rulesTitle(set.rules)}
          aria-invalid={isTooLong}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {isTooLong ? (
        <p class="problem" role="alert">
          {words.name}: {t().rules.atMost(SET_NAME.characters)}
        </p>
      ) : (
        <ShareLink url={location.origin + pathTo(named)} text={words.invitation(name)} labels={words.link}>
          <ConfirmButton
            look="small"
            resting={isKept}
            ask={namesake !== undefined && { question: words.reallyReplace(isolated(name)), answer: words.replace }}
            onClick={keep}
          >
            {isKept ? words.isKept : words.keep}
          </ConfirmButton>
        </ShareLink>
      )}
      {outcome?.isStored === false && (
        <p class="problem" role="alert">
          {words.notStored}
        </p>
      )}
    </div>
  );
}
