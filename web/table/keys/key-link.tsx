// Making and keeping the link by which a host, or a tournament's organiser, gets the role back on any device.
import "./key-link.css";
import { useState } from "preact/hooks";
import { keyTexts } from "../../texts/keys.ts";
import { Button } from "../../ui/controls/button.tsx";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { OnPaper } from "../../ui/page/on-paper.tsx";
import { Qr } from "../../ui/share/qr.tsx";
import { ShareLink } from "../../ui/share/share-link.tsx";
import { isUnkept, noteKey } from "./key-keeping.ts";

interface KeyLinkProps {
  code: string;
  /** The page that the link opens, such as /t/CODE. */
  path: string;
  /** The name of the table or tournament. */
  title: string;
  /** What the link is good for. It is printed too. */
  purpose: string;
  /** A key exists, which a new one would void. */
  hasKey: boolean;
  /** Asked before a key is replaced. */
  reallyReplace: string;
  /** Asks the server for a new key. Undefined if none came. */
  makeKey: () => Promise<string | undefined>;
  onKept: () => void;
}

const Card = ({ url }: { url: string }) => (
  <div class="key-card">
    <div class="qr">
      <Qr url={url} />
    </div>
    <code>{url}</code>
  </div>
);

/** The key is held only while this is on screen. It goes into the link's fragment, which no browser sends to a server. */
export function KeyLink({ code, path, title, purpose, hasKey, reallyReplace, makeKey, onKept }: KeyLinkProps) {
  const words = keyTexts();
  const [made, setMade] = useState<{ key: string } | "underWay" | "failed">();
  // They may have shared or printed the link last time, and left without saying so.
  const [wasUnkept] = useState(hasKey && isUnkept(code));

  function kept() {
    noteKey(code, "kept");
    onKept();
  }

  async function make() {
    noteKey(code, "unkept");
    setMade("underWay");
    const key = await makeKey();
    setMade(key ? { key } : "failed");
  }

  if (typeof made !== "object") {
    return (
      <div class="column">
        <p>{purpose}</p>
        <ConfirmButton
          look={hasKey ? "plain" : "main"}
          resting={made === "underWay"}
          ask={hasKey && { question: reallyReplace, answer: words.replace }}
          onClick={make}
        >
          {hasKey ? words.makeNew : words.make}
        </ConfirmButton>
        {wasUnkept && !made && <Button onClick={kept}>{words.kept}</Button>}
        {made === "failed" && (
          <p class="problem" role="alert">
            {words.notMade}
          </p>
        )}
      </div>
    );
  }

  const url = `${location.origin}${path}#key=${made.key}`;
  return (
    <div class="column">
      <p>{words.secret}</p>
      <Card url={url} />
      <OnPaper class="key-on-paper">
        <h2>
          {words.keyLink}: <bdi>{title}</bdi>
        </h2>
        <p>{purpose}</p>
        <Card url={url} />
      </OnPaper>
      <ShareLink url={url} text={words.shareText(title)}>
        <Button look="small" onClick={() => print()}>
          {words.print}
        </Button>
      </ShareLink>
      <Button look="main" onClick={kept}>
        {words.kept}
      </Button>
    </div>
  );
}
