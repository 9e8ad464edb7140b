// What a page does when it meets a table, rules or stored data of a newer release: it fetches that release and reloads.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchNewestRelease } from "../../browser/offline.ts";
import { t } from "../../texts/index.ts";
import { Link } from "../controls/link.tsx";
import { PageFrame } from "./page-frame.tsx";

/** A reload that did not help is not repeated by itself for this many milliseconds. */
const BETWEEN_TRIES = 10 * 60_000;

/** The time is kept in the history entry, which outlasts a reload even where storage is blocked. */
const hasJustTried = (): boolean => Math.abs(Date.now() - history.state?.updatedAt) < BETWEEN_TRIES;

function reloadAndNoteIt(): void {
  history.replaceState({ ...history.state, updatedAt: Date.now() }, "");
  location.reload();
}

interface UpdateFirstProps {
  /** It is part of a screen, and needs no frame of its own. */
  isInline?: boolean;
  /** It shows `children` first, and updates only when they ask for it. */
  waitsForTap?: boolean;
  children: (tryAgain: () => void) => ComponentChildren;
}

/** Updates the page. If that has just been tried, it shows `children` instead, which get a way to try once more. */
export function UpdateFirst({ isInline, waitsForTap, children }: UpdateFirstProps) {
  const [isUpdating, setUpdating] = useState(() => !waitsForTap && !hasJustTried());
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
  const status = <p role="status">{t().common.updating}</p>;
  if (isInline) return status;
  return (
    <PageFrame title="Schocken">
      {status}
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
