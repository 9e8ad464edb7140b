// The lesson's own bars, in place of those of a game: one that names it and leads out, and one that guides.
import type { TableView } from "../../../shared/protocol.ts";
import { Actions } from "../../game/actions.tsx";
import { useSession } from "../../session/context.ts";
import type { Picture } from "../../session/show/picture.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { GuidedTop } from "../guided-room.tsx";
import type { Cue } from "./cues.ts";
import { ROUND_COUNT } from "./script.ts";

export function LessonTop({ round, onLeave }: { round?: number; onLeave: () => void }) {
  const words = t().lesson;
  return (
    <GuidedTop leave={words.leave} onLeave={onLeave}>
      {words.title}
      {round && <small>{words.progress(round, ROUND_COUNT)}</small>}
    </GuidedTop>
  );
}

interface GuideProps {
  table: TableView;
  picture: Picture;
  cue: Cue;
  onGoOn: () => void;
}

export function Guide({ table, picture, cue, onGoOn }: GuideProps) {
  const { turn } = useSession();
  const [headline, text] = cue.lines;
  const waits = cue.target === "goOn";
  return (
    <section class="tray">
      <div class="card guide" aria-live="polite">
        <p key={headline} class={picture.moment === "roll" ? "thrown" : ""}>
          <b>{headline}</b> {text}
        </p>
      </div>
      {turn.isShown.value ? (
        <Actions table={table} picture={picture} />
      ) : (
        <div class="actions">
          <Button look={waits ? "main" : "calm"} class="go-on" resting={!waits} onClick={onGoOn}>
            {waits ? t().game.goOn : t().lesson.watch}
          </Button>
        </div>
      )}
    </section>
  );
}
