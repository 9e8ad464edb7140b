// What the host should know before the next game: that a stand-in has changed the settings, or that the book cannot take it.
import type { TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { BookLink } from "../scores/book-link.tsx";
import { SendButton } from "../send-button.tsx";
import type { NoticeContent } from "./place-notices.tsx";

function settingsNotice({ hostSettings, seats }: TableView): NoticeContent | null {
  const words = t().presence;
  if (!hostSettings) return null;
  // Nobody has to stand up for it.
  const rules = { ...hostSettings.rules, seats: Math.max(hostSettings.rules.seats, seats.length) };
  const buttons = (
    <>
      <SendButton look="smallMain" message={{ t: "configure", ...hostSettings, rules }}>
        {words.restoreSettings}
      </SendButton>
      <SendButton look="small" message={{ t: "configure" }}>
        {words.keepSettings}
      </SendButton>
    </>
  );
  return { key: "settings", stays: true, text: words.settingsChanged, buttons };
}

const bookNotice = ({ bookProblem, code }: TableView): NoticeContent | null =>
  bookProblem && {
    key: "book",
    text: t().presence.bookProblem[bookProblem],
    buttons: <BookLink code={code} class="button small" />,
  };

export function useHostNotices(table: TableView): NoticeContent[] {
  const { may, isPlaying } = useSession();
  if (isPlaying.value) return [];
  return [may("ownSettings") && settingsNotice(table), may("keepOrder") && bookNotice(table)].flatMap(
    (notice) => notice || [],
  );
}
