import type { ComponentChildren } from "preact";
import type { Stop } from "../net/status.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { UpdateFirst } from "../ui/page/update.tsx";
import { JoinForm } from "./join-form.tsx";
import { LocalModes, OpenTable } from "./open-table.tsx";

interface DeadEndProps {
  trouble: Stop;
  retry?: () => void;
  /** A further way on. */
  children?: ComponentChildren;
}

function WaysOn({ trouble, retry, children }: DeadEndProps) {
  const words = t().common;
  const [title = "", advice] = words.trouble[trouble];
  const isUnknown = trouble === "unknown";
  return (
    <PageFrame title={title}>
      <p role="alert">{advice}</p>
      {!isUnknown && retry && (
        <Button look="main" onClick={retry}>
          {trouble === "replaced" ? words.goOnHere : words.retry}
        </Button>
      )}
      {children}
      {(isUnknown || trouble === "full") && <OpenTable look={isUnknown ? "main" : "plain"} />}
      {isUnknown && <JoinForm />}
      {["offline", "server", "busy", "blocked"].includes(trouble) && (
        <>
          <p>{t().home.withoutConnection}</p>
          <LocalModes />
        </>
      )}
      <Link to="/">{words.home}</Link>
    </PageFrame>
  );
}

/** Says why a table cannot be shown, and offers what can be done instead. If a newer page may help, it gets one first. */
export function DeadEnd(props: DeadEndProps) {
  const { trouble } = props;
  if (trouble !== "pageBehind" && trouble !== "serverBehind" && trouble !== "unreadable") return <WaysOn {...props} />;
  // A server that is behind catches up by itself, unless its operator has gone back to an earlier release.
  return (
    <UpdateFirst key={trouble} waitsForTap={trouble === "serverBehind"}>
      {(tryAgain) => <WaysOn {...props} retry={tryAgain} />}
    </UpdateFirst>
  );
}
