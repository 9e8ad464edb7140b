import { spacedCode } from "../../../shared/wire/code.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Qr } from "../../ui/share/qr.tsx";
import { useTournament } from "../context.ts";
import { linkOf } from "../notes.ts";

/** The tournament's QR code, and how to get there without a camera. */
export function Invitation({ caption }: { caption: string }) {
  const { code } = useTournament();
  return (
    <div class="scan-here">
      <div class="qr">
        <Qr url={linkOf(code)} />
      </div>
      <p>
        <strong>{caption}</strong>
        <small>{tournamentTexts().orCode(location.host)}</small>
        <b>{spacedCode(code)}</b>
      </p>
    </div>
  );
}
