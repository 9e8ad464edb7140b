import { isInstalledOnIphone } from "../../browser/apple.ts";
import { ShareLink } from "../../ui/share/share-link.tsx";

/** An app on an iPhone hands the link on. It would open it in its only window, and a television's page has no way back. */
export function TelevisionLink({ path, label }: { path: string; label: string }) {
  const url = `${location.origin}${path}?tv`;
  return isInstalledOnIphone() ? (
    <ShareLink isOneButton url={url} text={label} labels={{ share: label, copy: label }} />
  ) : (
    <a class="link" href={url} target="_blank" rel="noopener">
      {label}
    </a>
  );
}
