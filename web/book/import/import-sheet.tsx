// The sheet that opens when the host has chosen a file.
import "./import.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../texts/index.ts";
import { listTexts } from "../../texts/lists.ts";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { type FileFault, type OpenFile, openFile } from "./open-file.ts";
import { Preview, tooLargeText } from "./preview.tsx";

interface ImportSheetProps {
  file: File;
  /** Gets the sentence that says what was done. */
  onDone: (outcome: string) => void;
  onClose: () => void;
}

export function ImportSheet({ file, onDone, onClose }: ImportSheetProps) {
  const words = listTexts();
  const [opened, setOpened] = useState<OpenFile | FileFault>();
  // The file is read once, so that what is added is what was shown.
  useEffect(() => void openFile(file).then(setOpened), [file]);
  return (
    <Dialog class="sheet import" label={file.name} onClose={onClose}>
      <div class="sheet-top">
        <h2>
          <bdi>{file.name}</bdi>
        </h2>
        <IconButton icon="close" label={t().common.close} onClick={onClose} />
      </div>
      {typeof opened === "object" ? (
        <Preview file={opened} onDone={onDone} />
      ) : (
        <p class={opened ? "sheet-body problem" : "sheet-body"} role="status">
          {opened === "tooLarge" ? tooLargeText() : words[opened ?? "reading"]}
        </p>
      )}
    </Dialog>
  );
}
