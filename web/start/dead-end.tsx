import type { ComponentChildren } from "preact";
import type { Stop } from "../net/state.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { UpdateFirst } from "../ui/update.tsx";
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
  if (props.trouble !== "outdated" && props.trouble !== "unreadable") return <WaysOn {...props} />;
  return <UpdateFirst>{(tryAgain) => <WaysOn {...props} retry={tryAgain} />}</UpdateFirst>;
}
