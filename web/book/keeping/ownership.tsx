// Whose book it is: the host's key link, what a provisional host cannot do, and the ways back for a keeper who is shut out.
import { useState } from "preact/hooks";
import { dayAt } from "../../../shared/book/days.ts";
import type { TableView } from "../../../shared/protocol.ts";
import { HostKey } from "../../table/keys/host-key.tsx";
import { needsKey } from "../../table/keys/key-keeping.ts";
import { CopyBookLink } from "../../table/notices/club-notices.tsx";
import { clubTexts } from "../../texts/clubs.ts";
import { language, t } from "../../texts/index.ts";
import { keyTexts } from "../../texts/keys.ts";
import { Button } from "../../ui/controls/button.tsx";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { dayWriter, IN_FULL } from "../dates.ts";
import { useBook } from "../session.ts";

function KeyDialog({ table, onClose }: { table: TableView; onClose: () => void }) {
  const title = keyTexts().keyLink;
  return (
    <Dialog class="sheet entry" label={title} onClose={onClose}>
      <div class="sheet-top">
        <h2>{title}</h2>
        <IconButton icon="close" label={t().common.close} onClick={onClose} />
      </div>
      <div class="sheet-body">
        <HostKey table={table} request={useBook().request} onKept={onClose} />
      </div>
    </Dialog>
  );
}

/** Stands at the top of the book until the host has kept the key link. */
export function KeyReminder() {
  const { view, may } = useBook();
  const [isOpen, setOpen] = useState(false);
  const table = view.value;
  if (!table) return null;
  return (
    <>
      {needsKey(table, may) && (
        <div class="notice">
          <p>{clubTexts().reminder}</p>
          <Button look="smallMain" onClick={() => setOpen(true)}>
            {clubTexts().keepKey}
          </Button>
        </div>
      )}
      {isOpen && <KeyDialog table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

function WaysBack({ table: { code, hasHostKey } }: { table: TableView }) {
  const words = clubTexts();
  return (
    <>
      {hasHostKey && <p>{words.openKey}</p>}
      <p>{words.askMember}</p>
      {!hasHostKey && <p>{words.nobodyApproves}</p>}
      {!hasHostKey && <CopyBookLink code={code} />}
    </>
  );
}

/** Stands among the folds under the standings. */
export function Ownership() {
  const { view, may, denial } = useBook();
  const [isOpen, setOpen] = useState(false);
  const table = view.value;
  if (table?.provisionalUntil && denial("hostKey") === "provisional") {
    const day = dayWriter(language.value, IN_FULL)(dayAt(table.provisionalUntil, table.timeZone));
    return <p class="muted small-print">{clubTexts().provisional(day)}</p>;
  }
  if (!table?.club) return null;
  if (may("hostKey")) {
    return (
      <>
        <Button look="link" onClick={() => setOpen(true)}>
          {keyTexts().keyLink}
        </Button>
        {isOpen && <KeyDialog table={table} onClose={() => setOpen(false)} />}
      </>
    );
  }
  return (
    <details class="folded">
      <summary>{clubTexts().isItYours}</summary>
      <div class="column">
        <WaysBack table={table} />
      </div>
    </details>
  );
}
