// What must reach the player whatever else is on screen: a lost connection, requests, and the answers to their taps.

import { useEffect } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { useDevice } from "../../browser/device.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { sentences } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/page/notice.tsx";
import { useTimer } from "../../ui/timer.ts";
import { useRoom, useSheetOpener } from "../context.ts";
import { useClubNotices } from "./club-notices.tsx";
import { useHostNotices } from "./host-notices.tsx";
import { type NoticeContent, useOwnNotices } from "./place-notices.tsx";
import { useRequestNotices } from "./request-notices.tsx";

/** What happened while the player was gone. On a shared phone it says nothing of anyone's score. */
function useMissedNotice(): NoticeContent | undefined {
  const words = t().presence;
  const { missed, isShared } = useSession();
  const open = useSheetOpener();
  if (!missed.value) return undefined;
  const { id, isNewGame, rounds, knocks, coasters } = missed.value;
  const score = knocks > 0 ? words.lostHalves(knocks) : coasters !== null && words.nowHold(coasters);
  return {
    key: `missed ${id}`,
    passes: true,
    onClose: () => (missed.value = null),
    text: sentences(isNewGame ? words.missedStart : words.missedRounds(rounds), rounds > 0 && !isShared.value && score),
    buttons: rounds > 0 && (
      <Button look="small" onClick={open("rounds")}>
        {t().scores.rounds}
      </Button>
    ),
  };
}

function useOtherNotices({ match }: TableView): NoticeContent[] {
  const words = t().room;
  const { you, isPlaying, isUnsaved, ownSeat } = useSession();
  const missed = useMissedNotice();
  const wasPlayedFor = isPlaying.value && ownSeat.value?.away === false && match?.playedFor.includes(you.value);
  return [
    ...(isUnsaved.value ? [{ key: "unsaved", text: words.unsaved }] : []),
    ...(missed ? [missed] : []),
    ...(wasPlayedFor && !missed ? [{ key: "playedFor", text: words.playedForYou }] : []),
  ];
}

/** Of a queue of notices only the first is shown, so that a prankster's requests cannot cover the table. */
const firstOf = ([first, ...more]: NoticeContent[]): NoticeContent[] =>
  first ? [{ ...first, text: sentences(first.text, more.length > 0 && t().room.moreRequests(more.length)) }] : [];

/** The notices to show, and the keys of all that have a cause. */
function useNotices(table: TableView) {
  const { closedNotices } = useRoom();
  const [own, requests] = [useOwnNotices(table), useRequestNotices(table)];
  const others = [...useOtherNotices(table), ...useHostNotices(table), ...useClubNotices(table)];
  const isOpen = ({ key }: NoticeContent) => !closedNotices.value.includes(key);
  return {
    shown: [...own.filter(isOpen).slice(0, 1), ...firstOf(requests.filter(isOpen)), ...others.filter(isOpen)],
    keys: [...own, ...requests, ...others].map(({ key }) => key),
  };
}

function TimedNotice({
  notice: { text, stays, passes, buttons },
  onClose,
}: {
  notice: NoticeContent;
  onClose: () => void;
}) {
  const { waits } = useDevice();
  useTimer((passes || !buttons) && waits.notice, onClose, []);
  return (
    <Notice text={text} stays={stays} onClose={onClose}>
      {buttons}
    </Notice>
  );
}

export function Notices({ table }: { table: TableView }) {
  const { isLive, stop, toast } = useSession();
  const { closedNotices } = useRoom();
  const { shown, keys } = useNotices(table);

  // A notice that was closed comes again only if its cause has ended in between.
  useEffect(() => {
    closedNotices.value = closedNotices.value.filter((key) => keys.includes(key));
  }, [keys.join()]);

  function close(key: string) {
    closedNotices.value = [...closedNotices.value, key];
  }

  return (
    <aside class="notices" aria-live="polite">
      {!isLive.value && (
        <p class="notice offline">
          {stop.value === "server" || stop.value === "blocked"
            ? t().common.trouble[stop.value][0]
            : t().room.reconnecting}
        </p>
      )}
      {shown.map((notice) => (
        <TimedNotice key={notice.key} notice={notice} onClose={notice.onClose ?? (() => close(notice.key))} />
      ))}
      <div role="alert">{toast.value && <p class="notice toast">{toast.value}</p>}</div>
    </aside>
  );
}
