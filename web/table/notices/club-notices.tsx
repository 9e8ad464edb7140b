// What a club's table has to say about keeping hold of its book.
import type { TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { clubTexts } from "../../texts/clubs.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Link } from "../../ui/controls/link.tsx";
import { lazy } from "../../ui/page/lazy.tsx";
import { useRoom, useSheetOpener } from "../context.ts";
import { needsKey } from "../keys/key-keeping.ts";
import type { NoticeContent } from "./place-notices.tsx";

const HostKey = lazy(async () => (await import("../keys/host-key.tsx")).HostKey);

export const CopyBookLink = ({ code }: { code: string }) => (
  <Link class="button small" to={`/book?copy=${code}`}>
    {clubTexts().copy}
  </Link>
);

export const KeySheet = ({ table }: { table: TableView }) => (
  <HostKey table={table} request={useSession().request} onKept={useSheetOpener()(null)} />
);

export function useClubNotices(table: TableView): NoticeContent[] {
  const words = clubTexts();
  const { id, may } = useSession();
  const you = id.value;
  const isBusy = useRoom().sheet.value === "key" || table.game?.loser === null;
  const open = useSheetOpener();
  if (needsKey(table, may) && !isBusy) {
    const buttons = (
      <Button look="small" onClick={open("key")}>
        {words.keepKey}
      </Button>
    );
    return [{ key: "key", text: words.reminder, buttons }];
  }
  const host = table.absentHost?.id ?? table.host;
  const waitsInVain = table.claims.some((claim) => claim.id === you && claim.seat === host && claim.approver === null);
  if (!table.club || !waitsInVain) return [];
  return table.hasHostKey
    ? [{ key: "openKey", text: words.openKey }]
    : [{ key: "copy", text: words.nobodyApproves, buttons: <CopyBookLink code={table.code} /> }];
}
