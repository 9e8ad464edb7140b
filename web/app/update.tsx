// What a page does when it meets rules or stored data of a newer release: it fetches that release and reloads.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../texts/index.ts";
import { Link } from "../ui/link.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { fetchNewestRelease } from "./offline.ts";

/** A reload that did not help is not repeated by itself for this many milliseconds. */
const BETWEEN_TRIES = 10 * 60_000;

/** The time is kept in the history entry, which outlasts a reload even where storage is blocked. */
const hasJustTried = (): boolean => Math.abs(Date.now() - history.state?.updatedAt) < BETWEEN_TRIES;

function reloadAndNoteIt(): void {
  history.replaceState({ ...history.state, updatedAt: Date.now() }, "");
  location.reload();
}

/** Updates the page. If that has just been tried, it shows `children` instead, which get a way to try once more. */
export function UpdateFirst({ children }: { children: (tryAgain: () => void) => ComponentChildren }) {
  const [isUpdating, setUpdating] = useState(() => !hasJustTried());
  useEffect(() => {
    if (!isUpdating) return;
    let isShown = true;
    fetchNewestRelease()
      .then(() => isShown && reloadAndNoteIt())
      .catch(() => setUpdating(false));
    return () => {
      isShown = false;
    };
  }, [isUpdating]);
  if (!isUpdating) return children(() => setUpdating(true));
  return (
    <PageFrame>
      <p role="status">{t().common.updating}</p>
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
