// The one place for scores: the slate, the rounds of the game on screen, and the way to the book.
import { useState } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { BookLink } from "./book-link.tsx";
import { Rounds } from "./rounds.tsx";
import { Slate } from "./slate.tsx";

const TABS = ["slate", "rounds"] as const;

export function Scores({ table, first }: { table: TableView; first?: (typeof TABS)[number] }) {
  const { can, isPlaying } = useSession();
  // During a table's first game the slate is still empty.
  const [tab, setTab] = useState(first ?? (isPlaying.value && table.slate.length === 0 ? "rounds" : "slate"));
  return (
    <div class="column tabbed">
      <div class="choice">
        {TABS.map((each) => (
          <Button key={each} look="none" pressed={each === tab} onClick={() => setTab(each)}>
            {t().scores[each]}
          </Button>
        ))}
        {can.keepBook && <BookLink code={table.code} class="tab" />}
      </div>
      {tab === "slate" ? <Slate table={table} /> : <Rounds table={table} />}
    </div>
  );
}
