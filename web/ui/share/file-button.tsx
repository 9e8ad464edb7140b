// Every file and picture leaves the page through these two, which also work in an app installed on an iPhone.
import { useState } from "preact/hooks";
import { isInstalledOnIphone } from "../../browser/apple.ts";
import { giveFile } from "../../browser/give-file.ts";
import { t } from "../../texts/index.ts";
import { Button, type ButtonProps } from "../controls/button.tsx";

export interface FileButtonProps extends Pick<ButtonProps, "look" | "children"> {
  /** Makes the file, or throws. If it has to wait, an iPhone needs a second tap, and the button asks for that. */
  file: () => File | Promise<File>;
  /** Given for a file that is meant for a chat. */
  caption?: () => string;
  /** Says how it went. Without it, a line under the button does. */
  tell?: (text: string) => void;
}

export function FileButton({ file, caption, tell, look, children }: FileButtonProps) {
  const words = t().common.file;
  const [isBusy, setBusy] = useState(false);
  /** The file, while it waits for a second tap. */
  const [ready, setReady] = useState<File>();
  const [line, setLine] = useState("");
  const say = tell ?? setLine;

  async function give() {
    setBusy(true);
    setReady(undefined);
    setLine("");
    try {
      const making = ready ?? file();
      const made = making instanceof File ? making : await making;
      const given = await giveFile(made, caption?.());
      if (given === "needsTap" && !ready) setReady(made);
      // A chat app's own browser may drop a download without a word.
      else if (given === "saved") say(caption ? words.pictureSaved : words.saved);
      else if (given !== "shared") say(words.failed);
    } catch {
      say(words.failed);
    }
    setBusy(false);
  }

  return (
    <>
      <Button look={look} resting={isBusy} onClick={give}>
        {ready ? words.ready : children}
      </Button>
      {line && <p role="status">{line}</p>}
    </>
  );
}

async function fetchFile(href: string, name?: string): Promise<File> {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`status ${response.status}`);
  const named = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  const type = response.headers.get("Content-Type")?.split(";")[0];
  return new File([await response.blob()], name ?? named ?? "schocken", { type });
}

interface DownloadLinkProps extends Pick<ButtonProps, "children"> {
  href: string;
  /** For a file to which the server gives no name. */
  name?: string;
  look?: "plain" | "link";
}

/** A file that the server has. */
export function DownloadLink({ href, name, look = "plain", children }: DownloadLinkProps) {
  return isInstalledOnIphone() ? (
    <FileButton key={href} look={look} file={() => fetchFile(href, name)}>
      {children}
    </FileButton>
  ) : (
    <a class={look === "link" ? "link" : "button"} href={href} download={name ?? ""}>
      {children}
    </a>
  );
}
