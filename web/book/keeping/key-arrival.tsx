// What a key link opens. It asks first, because using the key moves the host's place to this device.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { spacedCode } from "../../../shared/wire/code.ts";
import type { HostKey } from "../../../shared/wire/host-key.ts";
import { lookUp } from "../../browser/api.ts";
import { useDevice } from "../../browser/device.ts";
import { dropWaitingKey } from "../../browser/key-in-link.ts";
import { type Outcome, requestOnce } from "../../session/online/request-once.ts";
import { problemWith } from "../../session/requests.ts";
import { isWrongKey, settleKey } from "../../table/keys/key-keeping.ts";
import { clubTexts } from "../../texts/clubs.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { PageFrame } from "../../ui/page/page-frame.tsx";

interface KeyArrivalProps {
  code: string;
  hostKey: HostKey;
  /** The table, which follows. */
  children: ComponentChildren;
}

export function KeyArrival({ code, hostKey, children }: KeyArrivalProps) {
  const words = clubTexts();
  const device = useDevice();
  const [title, setTitle] = useState<string | null>();
  const [state, setState] = useState<Outcome | { t: "underWay" } | { t: "declined" }>();
  useEffect(() => void lookUp(code).then((answer) => answer.ok && setTitle(answer.value.title)), [code]);

  async function useKey() {
    setState({ t: "underWay" });
    const entry = { code, name: "", watch: true, onlyReads: true };
    const outcome = await requestOnce(entry, { t: "useHostKey", key: hostKey }, device);
    settleKey(code, outcome);
    setState(outcome);
  }

  function decline() {
    dropWaitingKey();
    setState({ t: "declined" });
  }

  if (state?.t === "done" || state?.t === "declined") return children;
  const isWrong = state?.t === "refused" && isWrongKey(state.refusal);
  return (
    <PageFrame title={title ?? t().common.table(spacedCode(code))}>
      {!isWrong && <p>{words.youHaveKey}</p>}
      {state && state.t !== "underWay" && (
        <p class="problem" role="alert">
          {isWrong ? words.wrongKey : problemWith(state)}
        </p>
      )}
      {!isWrong && (
        <Button look="main" resting={state?.t === "underWay"} onClick={useKey}>
          {words.useKey}
        </Button>
      )}
      <Button onClick={decline}>{words.withoutKey}</Button>
    </PageFrame>
  );
}
