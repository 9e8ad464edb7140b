// The daily five at /daily and /daily/DAY: an introduction, five turns at the table, and the result.
import "./daily.css";
import { useEffect, useState } from "preact/hooks";
import { playDay } from "../../shared/odds/daily/turn.ts";
import { attemptOn } from "../browser/attempts.ts";
import { load, save, storageKey } from "../browser/saved.ts";
import { dailyTexts } from "../texts/daily.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { lazy } from "../ui/page/lazy.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { useTitle } from "../ui/page/use-title.ts";
import { hasBegunSomewhere, rollsOn } from "./attempt.ts";
import { addFriend, friendsOn } from "./friends.ts";
import { Intro } from "./intro.tsx";
import { readAddress } from "./link.ts";
import { labelOf } from "./words.ts";

// The introduction needs none of these, so a link from a chat opens without waiting for them.
const Turn = lazy(async () => (await import("./table/turn.tsx")).Turn);
const Result = lazy(async () => (await import("./result/result.tsx")).Result);
const Lesson = lazy(async () => (await import("../learn/lesson/lesson.tsx")).Lesson);

type Step = { t: "intro" | "lesson" | "result" } | { t: "turn"; turn: number };

/** The first turn that is not over, or the result. */
function nextStep(day: string): Step {
  const turn = playDay(day, rollsOn(day)).findIndex(({ isOver }) => !isOver);
  return turn < 0 ? { t: "result" } : { t: "turn", turn };
}

const knowsTheGame = (): boolean =>
  Boolean(
    load("hasPlayedDaily") ||
      load("hintsSeen")?.length ||
      load("table.bots") ||
      load("table.phone") ||
      load("tables")?.some(({ sat }) => sat),
  );

function Day({ day, fragment }: { day: string; fragment: string }) {
  const words = dailyTexts();
  const [isLinkBroken] = useState(() => fragment !== "" && !addFriend(day, fragment));
  const needsIntro = () => !attemptOn(day) && (fragment !== "" || !load("hasPlayedDaily"));
  const [step, setStep] = useState((): Step => (needsIntro() ? { t: "intro" } : nextStep(day)));
  const goOn = () => setStep(nextStep(day));
  useTitle(`${t().home.daily.title} ${labelOf(day)} · Schocken`);
  useEffect(() => {
    if (step.t === "intro") Turn.load();
    if (step.t === "turn") {
      save("hasPlayedDaily", true);
      Result.load();
    }
    scrollTo(0, 0);
  }, [step.t]);
  useEffect(() => {
    const followOtherTab = ({ key }: StorageEvent) => key === storageKey(`daily.${day}`) && goOn();
    addEventListener("storage", followOtherTab);
    return () => removeEventListener("storage", followOtherTab);
  }, []);

  const notice = isLinkBroken && <p class="problem">{words.brokenLink}</p>;
  switch (step.t) {
    case "intro": {
      const onLesson = knowsTheGame() ? undefined : () => setStep({ t: "lesson" });
      return (
        <Intro day={day} sender={friendsOn(day)[0]} onPlay={goOn} onLesson={onLesson}>
          {notice}
        </Intro>
      );
    }
    case "lesson":
      return (
        <Lesson onLeave={() => setStep({ t: "intro" })}>
          <Button look="main" onClick={goOn}>
            {words.afterLesson}
          </Button>
        </Lesson>
      );
    case "turn":
      return <Turn key={step} day={day} turn={step.turn} onDone={goOn} />;
    case "result":
      return <Result day={day}>{notice}</Result>;
  }
}

const NoDay = ({ texts: [title, advice] }: { texts: string[] }) => (
  <PageFrame title={title}>
    <p>{advice}</p>
    <Link to="/daily" class="button gold">
      {dailyTexts().todays}
    </Link>
    <Link to="/">{t().common.home}</Link>
  </PageFrame>
);

export function DailyPage() {
  const [{ day, fragment }] = useState(() => readAddress(location.pathname + location.search + location.hash));
  if (!day) return <NoDay texts={dailyTexts().noSuchDay} />;
  return hasBegunSomewhere(day) ? <Day day={day} fragment={fragment} /> : <NoDay texts={dailyTexts().notYet} />;
}
