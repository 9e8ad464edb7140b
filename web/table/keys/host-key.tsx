// The key link of a club's table.
import { useState } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { spacedCode } from "../../../shared/wire/code.ts";
import { useDevice } from "../../browser/device.ts";
import { runErrand } from "../../session/errand.ts";
import { clubTexts } from "../../texts/clubs.ts";
import { t } from "../../texts/index.ts";
import { keyTexts } from "../../texts/keys.ts";
import { Button } from "../../ui/button.tsx";
import { isUnkept, noteKey } from "./key-keeping.ts";
import { KeyLink } from "./key-link.tsx";

export function HostKey({ table: { code, title, hasHostKey }, onKept }: { table: TableView; onKept: () => void }) {
  const { waits } = useDevice();
  // They may have shared or printed the link last time, and left without saying so.
  const [mayHaveKept, setMayHaveKept] = useState(hasHostKey && isUnkept(code));

  async function makeKey() {
    setMayHaveKept(false);
    noteKey(code, "unkept");
    const outcome = await runErrand({ code, name: "", watch: true }, { t: "hostKey" }, waits);
    return outcome.t === "done" ? outcome.heard.find((said) => said.t === "hostKey")?.key : undefined;
  }

  function kept() {
    noteKey(code, "kept");
    onKept();
  }

  return (
    <div class="column">
      <KeyLink
        path={`/t/${code}`}
        title={title ?? t().common.table(spacedCode(code))}
        purpose={clubTexts().purpose}
        hasKey={hasHostKey}
        makeKey={makeKey}
        onKept={kept}
      />
      {mayHaveKept && <Button onClick={kept}>{keyTexts().kept}</Button>}
    </div>
  );
}
