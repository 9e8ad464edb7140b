import type { TableView } from "../../shared/protocol.ts";
import { plainRules, rulesTitle } from "../rules/rule-texts.ts";
import { useRoom, useSheetOpener } from "../table/context.ts";
import { t } from "../texts/index.ts";
import { isolated, sentences } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { Icon } from "../ui/controls/icon-button.tsx";

/** The name of the rules, the game in one sentence unless it `isBrief`, and the stake. A tap opens all of them. */
export function RulesLine({ table: { rules, note, stake, seats }, isBrief }: { table: TableView; isBrief: boolean }) {
  const words = t().lobby;
  const open = useSheetOpener();
  const text = (
    <span>
      <b>
        {words.rules}: {rulesTitle(rules)}
      </b>{" "}
      {!isBrief && sentences(plainRules(rules, seats.length), note && t().rules.withNote)}{" "}
      {stake ? <em>{words.stakeIs(isolated(stake))}</em> : isBrief && words.whatStake}
    </span>
  );
  return useRoom().isTelevision ? (
    <p class="rules-line">{text}</p>
  ) : (
    <Button look="none" class="rules-line" onClick={open("rules")}>
      {text}
      <Icon name="right" />
    </Button>
  );
}
