// What is around a tournament's screens: the heading, sheets, and the notices that both show.
import type { ComponentChildren } from "preact";
import { t } from "../texts/index.ts";
import { tournamentTexts } from "../texts/tournament.ts";
import { IconButton } from "../ui/controls/icon-button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { Dialog } from "../ui/page/dialog.tsx";
import { LanguageSwitch } from "../ui/page/language-switch.tsx";
import { Notice } from "../ui/page/notice.tsx";
import { RoundClock } from "./clock.tsx";
import { useKnown, useTournament } from "./context.ts";
import { phaseName, refusalWords } from "./words.ts";

/** A lost connection, and the last thing that went wrong. */
function Troubles() {
  const words = tournamentTexts();
  const { isLive, failure, results } = useTournament();
  const failed = failure.value;
  const troubles = { lost: t().common.unanswered, badKey: words.badKey };
  const text = failed && (typeof failed === "string" ? troubles[failed] : refusalWords(failed));
  return (
    <div class="troubles" role="status">
      {!isLive.value && <p class="notice offline">{words.offline(results.waiting.value.length)}</p>}
      {text && <Notice key={text} text={text} onClose={() => (failure.value = null)} />}
    </div>
  );
}

export function Frame({ isWide, children }: { isWide?: boolean; children: ComponentChildren }) {
  const { settings, status } = useKnown();
  return (
    <main class={isWide ? "tournament wide" : "tournament"} translate={false}>
      <header>
        <h1 dir="auto">{settings.title}</h1>
        <p>
          {phaseName(settings, status)} <RoundClock />
        </p>
      </header>
      <Troubles />
      {children}
      <footer>
        <Link to="/">{t().common.home}</Link>
        <LanguageSwitch />
      </footer>
    </main>
  );
}

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export const Sheet = ({ title, onClose, children }: SheetProps) => (
  <Dialog class="sheet tournament-sheet" label={title} onClose={onClose}>
    <div class="sheet-top">
      <h2 dir="auto">{title}</h2>
      <IconButton icon="close" label={t().common.close} onClick={onClose} />
    </div>
    <Troubles />
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
    <div class="sheet-body" tabIndex={0}>
      <div class="column">{children}</div>
    </div>
  </Dialog>
);
