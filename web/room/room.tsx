// One table on screen, in either home: its lobby, its game or its result, and what lies over all three.
import "../table/index.css";
import "../lobby/lobby.css";
import "../game/index.css";
import "./side.css";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import { useDevice } from "../browser/device.ts";
import { Announcer } from "../game/announcer.tsx";
import { Game } from "../game/game.tsx";
import { HintLine } from "../learn/hint.tsx";
import { LessonSheet } from "../learn/lesson/lesson-sheet.tsx";
import { Tip } from "../learn/tip.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import type { ResultProps } from "../result/result.tsx";
import { SessionContext, useSession } from "../session/context.ts";
import type { Session } from "../session/session.ts";
import { RoomContext, type RoomState, type SheetName, useRoom } from "../table/context.ts";
import { RoomFrame } from "../table/frame/layout.tsx";
import { forgetPlace, placeInAddress } from "../table/scores/replay-place.ts";
import { lazy } from "../ui/page/lazy.tsx";
import { SidePage } from "../ui/page/side-page.tsx";
import { drawAttention } from "./attention.ts";
import { Sheet } from "./sheets.tsx";
import { Side } from "./side.tsx";

/** If its file cannot be fetched, the lobby takes its place, so that the next game can still be played. */
const Result = lazy<ResultProps & { title: string }>(async () => (await import("../result/result.tsx")).Result, Lobby);

/** Someone who comes this long after a game finds the lobby, and not that game's result. */
const RESULT_IS_NEWS = 30 * 60_000;

function Screen({ table, title }: { table: TableView; title: string }) {
  const session = useSession();
  const picture = session.picture.value;
  const { game, match } = table;
  const { leftResult, oldResult } = useRoom();
  const hasCounted = Boolean(session.latest.value?.game?.lastCount);
  useEffect(() => void (hasCounted && Result.load()), [hasCounted]);
  const hasResult = game?.loser && match && match.serial !== oldResult;
  if (game && match && picture) {
    const hint = <HintLine rules={match.rules} game={game} />;
    return <Game table={table} game={game} match={match} picture={picture} hint={hint} coach={<Tip />} />;
  }
  if (hasResult && leftResult.value !== match.serial) {
    return <Result key={match.serial} table={table} game={game} match={match} title={title} />;
  }
  return (
    <>
      <Lobby table={table} title={title} />
      {hasResult && <SidePage onClose={() => (leftResult.value = undefined)} />}
    </>
  );
}

/** What lies over the screen. */
function Overlay({ table }: { table: TableView }) {
  const sheet = useRoom().sheet.value;
  if (sheet === "lesson") return <LessonSheet table={table} />;
  return sheet && <Sheet table={table} name={sheet} />;
}

interface RoomProps extends Partial<Pick<RoomState, "isTelevision">> {
  typedName?: string;
  session: Session;
  title: string;
  firstSheet?: SheetName;
  /** A game that is over already is not shown. */
  skipsResult?: boolean;
}

export function Room({ session, title, isTelevision = false, typedName, firstSheet, skipsResult }: RoomProps) {
  const device = useDevice();
  const table = session.table.value as TableView;
  const room = useMemo((): RoomState => {
    const { game, match, now } = table;
    const isOld = game?.loser && match && (skipsResult || now - match.movedAt > RESULT_IS_NEWS);
    return {
      sheet: signal(firstSheet ?? (placeInAddress("replay") ? "replay" : null)),
      leftResult: signal(undefined),
      oldResult: isOld ? match.serial : undefined,
      closedNotices: signal([]),
      isTelevision,
      typedName: signal(typedName),
    };
  }, [session]);
  useEffect(() => drawAttention(session, device, title), [session, title]);

  const sheet = room.sheet.value;
  useLayoutEffect(() => {
    if (sheet !== "replay") forgetPlace();
  }, [sheet]);
  return (
    <SessionContext value={session}>
      <RoomContext value={room}>
        <RoomFrame class={isTelevision ? "television" : ""}>
          <div class="screen">
            <Screen table={table} title={title} />
          </div>
          <Side table={table} />
          <Overlay table={table} />
          <Announcer />
        </RoomFrame>
      </RoomContext>
    </SessionContext>
  );
}
