import { signal } from "@preact/signals";
import { type FunctionComponent, h } from "preact";
import { t } from "../texts/index.ts";

/**
 * A component whose file is fetched when it is first drawn. After a deploy the file may be gone. The game
 * needs none of them, so it goes on, and a button offers the reload that brings the new files.
 */
export function lazy<Props extends object>(fetch: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | undefined>();
  let isAsked = false;
  return (props) => {
    if (!isAsked) {
      isAsked = true;
      fetch()
        .catch(() => "failed" as const)
        .then((result) => {
          loaded.value = result;
        });
    }
    if (loaded.value !== "failed") return loaded.value ? h(loaded.value, props) : null;
    return (
      <button type="button" class="link" onClick={() => location.reload()}>
        {t().reloadForThis}
      </button>
    );
  };
}
