import { JoinForm } from "../app/on-demand.ts";
import { follow } from "../app/router.ts";
import type { Stop } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Front } from "../ui/page-frame.tsx";
import { OpenTable } from "./open-table.tsx";

export function DeadEnd({ trouble, retry }: { trouble: Stop; retry?: () => void }) {
  const [title = "", advice] = t().trouble[trouble];
  const again = trouble !== "unknown" && retry;
  return (
    <Front title={title}>
      <p role="alert">{advice}</p>
      {again && (
        <Button main onClick={again}>
          {t().retry}
        </Button>
      )}
      <OpenTable main={!again} />
      {!again && <JoinForm />}
      <a class="link" href="/" onClick={follow}>
        {t().home}
      </a>
    </Front>
  );
}
