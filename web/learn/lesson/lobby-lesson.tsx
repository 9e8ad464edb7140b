import type { TableView } from "../../../shared/protocol.ts";
import { Notices } from "../../table/notices/notices.tsx";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { Lesson } from "./lesson.tsx";

/** The lesson over a lobby. The real table stays connected behind it, and its notices come through. */
export const LobbyLesson = ({ table, onClose }: { table: TableView; onClose: () => void }) => (
  <Dialog class="lobby-lesson" label={t().lesson.title} onClose={onClose}>
    <Lesson onLeave={onClose}>
      <Button look="main" onClick={onClose}>
        {t().common.toTable}
      </Button>
    </Lesson>
    <div class="room">
      <Notices table={table} />
    </div>
  </Dialog>
);
