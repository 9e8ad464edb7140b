// The table's screen around a game that is set up for one player, as in the lesson. It has the help, and no other sheet.
import "../table/index.css";
import "../game/index.css";
import "./guided-room.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useDevice } from "../browser/device.ts";
import { Announcer } from "../game/announcer.tsx";
import { playSounds } from "../game/sounds.ts";
import { SessionContext } from "../session/context.ts";
import type { Transport } from "../session/transport.ts";
import { useSessionOver } from "../session/use-session-over.ts";
import { RoomContext, type RoomState, useSheetOpener } from "../table/context.ts";
import { RoomFrame } from "../table/frame/layout.tsx";
import { SheetFrame } from "../table/frame/sheet-frame.tsx";
import { t } from "../texts/index.ts";
import { IconButton } from "../ui/controls/icon-button.tsx";
import { TableHelp } from "./table-help.tsx";

interface GuidedTopProps {
  /** The label of the button that leads out. */
  leave: string;
  onLeave: () => void;
  /** The title. */
  children: ComponentChildren;
}

export function GuidedTop({ leave, onLeave, children }: GuidedTopProps) {
  const { muted } = useDevice().preferences;
  const open = useSheetOpener();
  return (
    <header class="top guided">
      <div>
        <IconButton icon="close" label={leave} onClick={onLeave} />
      </div>
      <h1>{children}</h1>
      <div>
        <IconButton
          icon={muted.value ? "silence" : "sound"}
          label={t().room.sound}
          pressed={!muted.value}
          onClick={() => (muted.value = !muted.value)}
        />
        <IconButton icon="help" label={t().room.help} onClick={open("help")} />
      </div>
    </header>
  );
}

interface GuidedRoomProps {
  class: string;
  transport: Transport;
  children: ComponentChildren;
}

export function GuidedRoom({ class: name, transport, children }: GuidedRoomProps) {
  const device = useDevice();
  const { session } = useSessionOver(() => transport);
  const room = useMemo(
    (): RoomState => ({
      sheet: signal(null),
      leftResult: signal(undefined),
      closedNotices: signal([]),
      isTelevision: false,
      typedName: signal(undefined),
    }),
    [],
  );
  useEffect(() => {
    const stops = playSounds(session, device);
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  const table = session.table.value;
  return (
    <SessionContext value={session}>
      <RoomContext value={room}>
        <RoomFrame class={name}>
          <div class="screen">{children}</div>
          {table && room.sheet.value && (
            <SheetFrame table={table} name="help" title={t().room.help}>
              <TableHelp table={table} />
            </SheetFrame>
          )}
          <Announcer />
        </RoomFrame>
      </RoomContext>
    </SessionContext>
  );
}
