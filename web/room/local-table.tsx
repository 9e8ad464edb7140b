import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ClientMessage } from "../../shared/protocol.ts";
import { useDevice } from "../browser/device.ts";
import { takeFlag } from "../browser/router.ts";
import { type LocalMode, load, randomBytes, save } from "../browser/saved.ts";
import { ownTimeZone } from "../browser/time-zone.ts";
import { newcomerAt } from "../lobby/phone-players.tsx";
import { useOfferedRules } from "../rules/offered.tsx";
import { browserStore, discardTable } from "../session/local/store.ts";
import { type LocalOptions, localTransport } from "../session/local/transport.ts";
import type { Session } from "../session/session.ts";
import { useSessionOver } from "../session/use-session-over.ts";
import { DeadEnd } from "../start/dead-end.tsx";
import { t } from "../texts/index.ts";
import { madeUpName } from "../texts/names.ts";
import { ConfirmButton } from "../ui/controls/confirm.tsx";
import { Room } from "./room.tsx";

const BOT: ClientMessage = { t: "addBot", level: "strong" };

function freshTable(mode: LocalMode): LocalOptions["fresh"] {
  const name = load("name") || (mode === "bots" ? madeUpName() : (t().home.animals[0] ?? ""));
  const face = load("face");
  const ownFace: ClientMessage[] = face === undefined ? [] : [{ t: "rename", face }];
  return {
    settings: { timeZone: ownTimeZone() },
    name,
    initialMessages: [...ownFace, ...(mode === "bots" ? [BOT, BOT, BOT] : [newcomerAt([name])])],
  };
}

function noteForHome({ latest, id }: Session): void {
  if (!latest.value) return;
  const { game, slate } = latest.value;
  const { games = 0, lost = 0 } = slate.find((line) => line.id === id.value) ?? {};
  save("againstBots", { isPlaying: game?.loser === null, games, lost });
}

/**
 * A table that runs in this page. With `?play`, a game against bots starts at once, except for the first, before
 * which the lobby asks for quick or classic. With `rules=`, it first takes that rule set, and so need not ask.
 */
export function LocalTable({ mode }: { mode: LocalMode }) {
  const words = t().room;
  const { schedule } = useDevice();
  const [wantsGame] = useState(() => takeFlag("play"));
  const { session, retry } = useSessionOver(() =>
    localTransport({
      mode,
      store: browserStore(mode),
      fresh: freshTable(mode),
      now: Date.now,
      random: randomBytes,
      seed: load("seed"),
      schedule,
    }),
  );
  const offered = useOfferedRules(session);
  useLayoutEffect(() => {
    const { seats = [], games = 0 } = session.table.value ?? {};
    const canStart = !session.isPlaying.value && seats.length > 1 && (games > 0 || offered.wasOffered);
    if (wantsGame && mode === "bots" && canStart && offered.isSettled) session.send({ t: "start" });
  }, [offered.isSettled]);

  useEffect(() => (mode === "bots" ? effect(() => noteForHome(session)) : undefined), [session]);

  function startAfresh() {
    discardTable(mode);
    retry();
  }

  const stop = session.stop.value;
  if (!stop && offered.question) return offered.question;
  if (!stop) return <Room session={session} title={words.localTitles[mode]} skipsResult={wantsGame} />;
  return (
    <DeadEnd trouble={stop} retry={retry}>
      {stop === "unreadable" && (
        <ConfirmButton ask={{ question: words.reallyStartAfresh, answer: words.startAfresh }} onClick={startAfresh}>
          {words.startAfresh}
        </ConfirmButton>
      )}
    </DeadEnd>
  );
}
