import type { ComponentChildren } from "preact";
import { dailyTexts } from "../texts/daily.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { Squares } from "../ui/pieces/squares.tsx";
import type { Friend } from "./friends.ts";
import { countOut, labelOf } from "./words.ts";

interface IntroProps {
  day: string;
  /** Whose link was opened last. */
  sender?: Friend;
  onPlay: () => void;
  /** Only for someone who has never played. */
  onLesson?: () => void;
  children: ComponentChildren;
}

const Challenge = ({ sender: { name, face, turns } }: { sender: Friend }) => (
  <div class="slate challenge">
    <Face face={face} mood="sure" />
    <div>
      <b>{dailyTexts().challenge(isolated(name) || dailyTexts().someone)}</b>
      <p>
        <Squares grades={turns.map(({ grade }) => grade)} /> {t().home.daily.out(countOut(turns))}
      </p>
    </div>
  </div>
);

/** What the five are, before the first turn of someone who is new to them or has come by a friend's link. */
export function Intro({ day, sender, onPlay, onLesson, children }: IntroProps) {
  const words = dailyTexts();
  return (
    <PageFrame title={`${t().home.daily.title} ${labelOf(day)}`}>
      {sender && <Challenge sender={sender} />}
      {children}
      <p>
        {words.intro} {words.oneAttempt}
      </p>
      <Button look="main" onClick={onPlay}>
        {words.play}
      </Button>
      {onLesson && <Button onClick={onLesson}>{words.lessonFirst}</Button>}
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
