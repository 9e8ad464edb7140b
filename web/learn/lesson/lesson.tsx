// A short guided game on the real table screen, with a session of its own.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { type Device, DeviceContext, useDevice } from "../../browser/device.ts";
import { load } from "../../browser/saved.ts";
import { Game } from "../../game/game.tsx";
import { useSession } from "../../session/context.ts";
import { castOf } from "../../table/words.ts";
import { t } from "../../texts/index.ts";
import { GuidedRoom } from "../guided-room.tsx";
import { cueOf } from "./cues.ts";
import { Ending } from "./ending.tsx";
import { Guide, LessonTop } from "./guide.tsx";
import { lessonTransport } from "./transport.ts";
import "./lesson.css";

/** Someone who has never seen the game needs longer to take in a roll. */
const SLOWER = 1.5;

interface LessonProps {
  onLeave: () => void;
  /** The buttons under the last screen. */
  children: ComponentChildren;
}

function LessonScreen({ onGoOn, onLeave, children }: LessonProps & { onGoOn: () => void }) {
  const session = useSession();
  const table = session.table.value as TableView;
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

/** The lesson goes slower than the player's own pace, and nothing rolls or hints in it but the guide. */
function forLesson(device: Device): Device {
  const { preferences } = device;
  const own = { pace: signal(preferences.pace.peek() * SLOWER), alwaysRollEarly: signal(false), noHints: signal(true) };
  return { ...device, preferences: { ...preferences, ...own } };
}

export function Lesson(props: LessonProps) {
  const device = useDevice();
  const transport = useMemo(() => lessonTransport(load("name") || t().lesson.learner, device.schedule), []);
  return (
    <DeviceContext value={useMemo(() => forLesson(device), [device])}>
      <GuidedRoom class="lesson" transport={transport}>
        <LessonScreen {...props} onGoOn={transport.goOn} />
      </GuidedRoom>
    </DeviceContext>
  );
}
