// The key link of a club's table.
import type { TableView } from "../../../shared/protocol.ts";
import { spacedCode } from "../../../shared/wire/code.ts";
import type { Session } from "../../session/session.ts";
import { clubTexts } from "../../texts/clubs.ts";
import { t } from "../../texts/index.ts";
import { keyTexts } from "../../texts/keys.ts";
import { KeyLink } from "./key-link.tsx";

interface HostKeyProps extends Pick<Session, "request"> {
  table: TableView;
  onKept: () => void;
}

export function HostKey({ table: { code, title, hasHostKey }, request, onKept }: HostKeyProps) {
  async function makeKey() {
    const reply = await request({ t: "hostKey" });
    return reply.t === "done" ? reply.result?.key : undefined;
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
