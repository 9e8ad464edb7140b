import { go } from "../../browser/router.ts";
import { OpenTable } from "../../start/open-table.tsx";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Lesson } from "./lesson.tsx";

/** The lesson at an address of its own. It leads on to a real game. */
export const LessonPage = () => (
  <Lesson onLeave={() => go("/")}>
    <Button look="main" onClick={() => go("/bots?play")}>
      {t().home.playBots}
    </Button>
    <OpenTable />
  </Lesson>
);
