// A short guided game on the real table screen, with a session of its own.
import "../../table/index.css";
import "../../game/index.css";
import "./lesson.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { type Device, DeviceContext, useDevice } from "../../browser/device.ts";
import { load } from "../../browser/saved.ts";
import { Announcer } from "../../game/announcer.tsx";
import { Game } from "../../game/game.tsx";
import { playSounds } from "../../game/sounds.ts";
import { SessionContext, useSession } from "../../session/context.ts";
import { useSessionOver } from "../../session/use-session-over.ts";
import { RoomContext, type RoomState } from "../../table/context.ts";
import { RoomFrame } from "../../table/frame/layout.tsx";
import { SheetFrame } from "../../table/frame/sheet-frame.tsx";
import { castOf } from "../../table/words.ts";
import { t } from "../../texts/index.ts";
import { TableHelp } from "../table-help.tsx";
import { cueOf } from "./cues.ts";
import { Ending } from "./ending.tsx";
import { Guide, LessonTop } from "./guide.tsx";
import { lessonTransport } from "./transport.ts";

/** Someone who has never seen the game needs longer to take in a roll. */
const SLOWER = 1.5;

interface LessonProps {
  onLeave: () => void;
  /** The buttons under the last screen. */
  children: ComponentChildren;
}

function LessonScreen({ table, onGoOn, onLeave, children }: LessonProps & { table: TableView; onGoOn: () => void }) {
  const session = useSession();
  const { game, match } = table;
  const picture = session.picture.value;
  if (!game || !match) return null;
  const top = <LessonTop round={picture?.round} onLeave={onLeave} />;
  if (!picture) {
    const loser = match.players.find(({ id }) => id === game.loser);
    return loser ? (
      <Ending loser={loser} top={top}>
        {children}
      </Ending>
    ) : null;
  }
  const cast = castOf(match, session.you.value);
  const cue = cueOf({ cast, picture, lastCount: game.lastCount, aside: session.turn.aside.value ?? [] });
  const tray = <Guide table={table} picture={picture} cue={cue} onGoOn={onGoOn} />;
  return (
    <div data-target={session.show.isResting.value ? cue.target : undefined} data-kind={cue.kind}>
      <Game table={table} game={game} match={match} picture={picture} top={top} tray={tray} />
    </div>
  );
}

function LessonRoom(props: LessonProps) {
  const device = useDevice();
  const transport = useMemo(() => lessonTransport(load("name") || t().lesson.learner, device.schedule), []);
  const { session } = useSessionOver(() => transport);
  const room = useMemo(
    (): RoomState => ({
      sheet: signal(null),
      leftResult: signal(undefined),
      closedNotices: signal([]),
      isTelevision: false,
    }),
    [],
  );
  useEffect(() => {
    const stops = playSounds(session, device);
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  const table = session.table.value as TableView;
  return (
    <SessionContext value={session}>
      <RoomContext value={room}>
        <RoomFrame class="lesson">
          <div class="screen">
            <LessonScreen {...props} table={table} onGoOn={transport.goOn} />
          </div>
          {room.sheet.value && (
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

/** The lesson goes slower than the player's own pace, and nothing rolls or hints in it but the guide. */
function forLesson(device: Device): Device {
  const { preferences } = device;
  const own = { pace: signal(preferences.pace.peek() * SLOWER), alwaysRollEarly: signal(false), noHints: signal(true) };
  return { ...device, preferences: { ...preferences, ...own } };
}

export function Lesson(props: LessonProps) {
  const device = useDevice();
  return (
    <DeviceContext value={useMemo(() => forLesson(device), [device])}>
      <LessonRoom {...props} />
    </DeviceContext>
  );
}
