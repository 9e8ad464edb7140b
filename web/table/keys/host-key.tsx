// The key link of a club's table.
import type { TableView } from "../../../shared/protocol.ts";
import { spacedCode } from "../../../shared/wire/code.ts";
import { useDevice } from "../../browser/device.ts";
import { runErrand } from "../../session/errand.ts";
import { clubTexts } from "../../texts/clubs.ts";
import { t } from "../../texts/index.ts";
import { keyTexts } from "../../texts/keys.ts";
import { KeyLink } from "./key-link.tsx";

export function HostKey({ table: { code, title, hasHostKey }, onKept }: { table: TableView; onKept: () => void }) {
  const { waits } = useDevice();

  async function makeKey() {
    const outcome = await runErrand({ code, name: "", watch: true }, { t: "hostKey" }, waits);
    return outcome.t === "done" ? outcome.heard.find((said) => said.t === "hostKey")?.key : undefined;
  }

  return (
    <KeyLink
      code={code}
      path={`/t/${code}`}
      title={title ?? t().common.table(spacedCode(code))}
      purpose={clubTexts().purpose}
      hasKey={hasHostKey}
      reallyReplace={keyTexts().reallyReplace}
      makeKey={makeKey}
      onKept={onKept}
    />
  );
}
