import "./television.css";
import { spacedCode } from "../../shared/code.ts";
import { linkTo } from "../app/router.ts";
import { more } from "../texts/more.ts";
import { Qr } from "../ui/qr.tsx";

export const JoinHere = ({ code }: { code: string }) => (
  <section class="join-here" aria-label={more().scanToJoin}>
    <div class="qr">
      <Qr url={linkTo(code)} />
    </div>
    {more().scanToJoin}
    <b>{spacedCode(code)}</b>
  </section>
);
