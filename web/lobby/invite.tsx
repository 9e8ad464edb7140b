import type { TableView } from "../../shared/protocol.ts";
import { spacedCode } from "../../shared/wire/code.ts";
import { linkTo } from "../browser/router.ts";
import { useSession } from "../session/context.ts";
import { useSheetOpener } from "../table/context.ts";
import { TelevisionLink } from "../table/frame/television-link.tsx";
import { Rename } from "../table/seats/rename.tsx";
import { t } from "../texts/index.ts";
import { isMadeUp } from "../texts/names.ts";
import { Button } from "../ui/controls/button.tsx";
import { lazy } from "../ui/page/lazy.tsx";
import { ShareLink, type ShareLinkProps } from "../ui/share/share-link.tsx";

const Qr = lazy(async () => (await import("../ui/share/qr.tsx")).Qr);

const Code = ({ code }: { code: string }) => (
  <span class="big-code">
    <span>{t().home.tableCode}</span> <b>{spacedCode(code)}</b>
  </span>
);

export const TableCode = ({ code }: { code: string }) => (
  <div class="invite">
    <Code code={code} />
    <div class="qr">
      <Qr url={linkTo(code)} />
    </div>
  </div>
);

/** The code on a coaster. If it `opens`, a tap shows the QR code and the link. */
export function CodeCoaster({ code, opens }: { code: string; opens: boolean }) {
  const open = useSheetOpener();
  return opens ? (
    <Button look="none" class="code-coaster" onClick={open("invite")}>
      <Code code={code} /> <u>{t().lobby.qrCode}</u>
    </Button>
  ) : (
    <p class="code-coaster">
      <Code code={code} />
    </p>
  );
}

export const ShareTable = ({ code, ...rest }: { code: string } & Pick<ShareLinkProps, "isOneButton" | "isMain">) => (
  <ShareLink
    {...rest}
    url={linkTo(code)}
    text={t().lobby.invitation(spacedCode(code))}
    labels={{ share: t().lobby.shareLink, copy: t().lobby.copyLink }}
  />
);

/** The sheet. The link's preview names the host, so one who still has a made-up name can give their own first. */
export function Invitation({ table: { code } }: { table: TableView }) {
  const { may, ownSeat } = useSession();
  return (
    <div class="column">
      <TableCode code={code} />
      <ShareTable code={code} isMain />
      {may("keepOrder") && isMadeUp(ownSeat.value?.name ?? "") && <Rename />}
      <TelevisionLink path={`/t/${code}`} label={t().room.television} />
    </div>
  );
}
