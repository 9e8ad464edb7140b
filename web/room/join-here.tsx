import { spacedCode } from "../../shared/wire/code.ts";
import { linkTo } from "../browser/router.ts";
import { t } from "../texts/index.ts";
import { Qr } from "../ui/share/qr.tsx";

/** How to join, for a television. */
export const JoinHere = ({ code }: { code: string }) => (
  <section class="join-here" aria-label={t().room.scanToJoin}>
    <div class="qr">
      <Qr url={linkTo(code)} />
    </div>
    {t().room.scanToJoin}
    <b>{spacedCode(code)}</b>
  </section>
);
