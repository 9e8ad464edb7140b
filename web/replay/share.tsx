// Sharing a replay. A game on the server has a link; one that only this device keeps is shared as a picture.
import { useState } from "preact/hooks";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { type ChalkPicture, shareChalkPicture } from "../ui/chalk-picture.ts";

/** A plain-http page has neither a share sheet nor a clipboard, so there the link is copied by hand. */
async function handOver(text: string, url: string): Promise<"shared" | "copied" | "byHand"> {
  try {
    await navigator.share({ title: "Schocken", text, url });
    return "shared";
  } catch (error) {
    if ((error as Error).name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return "byHand";
  }
}

export function ShareLink({ text, url }: { text: string; url: string }) {
  const words = t().replay;
  const [last, setLast] = useState<{ url: string; outcome: Awaited<ReturnType<typeof handOver>> }>();
  const outcome = last?.url === url ? last.outcome : undefined;
  return (
    <div class="column" aria-live="polite">
      <Button onClick={async () => setLast({ url, outcome: await handOver(text, url) })}>
        {outcome === "copied" ? words.linkCopied : words.share}
      </Button>
      {outcome === "byHand" && (
        <label class="field">
          {words.copyByHand}
          <input readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
    </div>
  );
}

export function SharePicture({ picture }: { picture: ChalkPicture }) {
  const [outcome, setOutcome] = useState<"busy" | Awaited<ReturnType<typeof shareChalkPicture>>>();
  async function share() {
    setOutcome("busy");
    setOutcome(await shareChalkPicture(picture));
  }
  return (
    <div class="column" aria-live="polite">
      <Button resting={outcome === "busy"} onClick={share}>
        {t().replay.sharePicture}
      </Button>
      {(outcome === "saved" || outcome === "failed") && <p>{t().common.picture[outcome]}</p>}
    </div>
  );
}
