import "../../game/index.css";
import { Lesson } from "../../learn/lesson/lesson.tsx";
import { t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";

/** The lesson over an entrant's page. When their table is drawn, that takes the place of both. */
export const WaitingLesson = ({ onClose }: { onClose: () => void }) => (
  <Dialog class="lobby-lesson" label={t().lesson.title} onClose={onClose}>
    <Lesson onLeave={onClose}>
      <Button look="main" onClick={onClose}>
        {tournamentTexts().card.toTournament}
      </Button>
    </Lesson>
  </Dialog>
);
