// The host chooses a list to add to the book.
import { useState } from "preact/hooks";
import { t } from "../../texts/index.ts";
import { lazy } from "../../ui/page/lazy.tsx";

const ImportSheet = lazy(async () => (await import("./import-sheet.tsx")).ImportSheet);

export function Import() {
  const { file: words } = t().book;
  const [file, setFile] = useState<File>();
  const [outcome, setOutcome] = useState<string>();

  function choose(input: HTMLInputElement) {
    setFile(input.files?.[0]);
    setOutcome(undefined);
    // Otherwise choosing the same file again, after correcting it, would not count as a change.
    input.value = "";
  }

  return (
    <>
      <p class="muted">{words.how}</p>
      <label class="button file">
        {words.choose}
        <input type="file" onChange={({ currentTarget }) => choose(currentTarget)} />
      </label>
      <div role="status">{outcome && <p>{outcome}</p>}</div>
      {file && (
        <ImportSheet
          file={file}
          onClose={() => setFile(undefined)}
          onDone={(text) => {
            setFile(undefined);
            setOutcome(text);
          }}
        />
      )}
    </>
  );
}
