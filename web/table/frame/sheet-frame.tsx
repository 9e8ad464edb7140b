// What every sheet over the table has in common. None of them hides a turn, a request or a lost connection.

import type { ComponentChildren } from "preact";
import type { TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { type SheetName, useSheetOpener } from "../context.ts";
import { TurnTimer, useSecondsUntil } from "../countdown.tsx";
import { Notices } from "../notices/notices.tsx";
import { turnCall } from "./turn-call.ts";

/** Calls the player back when the table is waiting for them, or is about to start. */
function CallBack({ table }: { table: TableView }) {
  const session = useSession();
  const { turn, can } = session;
  const close = useSheetOpener()(null);
  const startsIn = useSecondsUntil(table.again.startsAt);
  const isCalled = turn.isShown.value && can.callToTurn && !table.paused;
  return (
    <div class="call-back" role="status">
      {startsIn !== null && <p aria-live="off">{t().game.startsIn(startsIn)}</p>}
      {isCalled && (
        <>
          <p>{turnCall(session)}</p>
          <TurnTimer />
          <Button look="smallMain" onClick={close}>
            {t().common.toTable}
          </Button>
        </>
      )}
    </div>
  );
}

interface SheetFrameProps {
  table: TableView;
  /** With another name the body starts afresh, scrolled to its top. */
  name: SheetName;
  title: string;
  children: ComponentChildren;
}

export function SheetFrame({ table, name, title, children }: SheetFrameProps) {
  const close = useSheetOpener()(null);
  return (
    <Dialog class="sheet" label={title} onClose={close}>
      <div class="sheet-top">
        <h2>{title}</h2>
        <IconButton icon="close" label={t().common.close} onClick={close} />
      </div>
      {/* The page behind is inert, so what must not be missed is shown in here. */}
      <Notices table={table} />
      <CallBack table={table} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="sheet-body" key={name} tabIndex={0}>
        {children}
      </div>
    </Dialog>
  );
}
