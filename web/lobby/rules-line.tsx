import type { TableView } from "../../shared/protocol.ts";
import { plainRules, rulesTitle } from "../rules/rule-texts.ts";
import { useSession } from "../session/context.ts";
import { useRoom, useSheetOpener } from "../table/context.ts";
import { useLayout } from "../table/frame/layout.tsx";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon-button.tsx";

/** With more people than this, an upright phone needs the height for their seats. */
const FEW_SEATS = 4;

/** The name of the rules and the game in one sentence. A tap opens all of them. */
export function RulesLine({ table: { rules, note, seats } }: { table: TableView }) {
  const open = useSheetOpener();
  const layout = useLayout();
  // The host has a row of buttons more, and where that leaves no room, goes without the sentence.
  const isTight = layout === "sideways" || (layout === "upright" && seats.length > FEW_SEATS);
  const isBrief = useSession().isHost.value && isTight;
  const text = (
    <span>
      <b>
        {t().lobby.rules}: {rulesTitle(rules)}
      </b>{" "}
      {!isBrief && sentences(plainRules(rules, seats.length), note && t().rules.withNote)}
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
