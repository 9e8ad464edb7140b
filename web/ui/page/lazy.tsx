import { type FunctionComponent, h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../texts/index.ts";
import { Button } from "../controls/button.tsx";

const ReloadOffer = () => (
  <Button look="link" onClick={() => location.reload()}>
    {t().common.reloadForThis}
  </Button>
);

/**
 * A component whose file is fetched when it is first drawn. After a deploy the file may be gone. Whatever is around it
 * goes on working, and a button offers the reload that brings the new files, unless there is a `Fallback` to draw.
 */
export function lazy<Props extends object>(
  fetch: () => Promise<FunctionComponent<Props>>,
  Fallback: FunctionComponent<Props> = ReloadOffer,
) {
  let loaded: FunctionComponent<Props> | undefined;
  /** Fetches it ahead, so that it is drawn without a gap. False if that has failed. */
  async function load(): Promise<boolean> {
    loaded ??= await fetch().catch(() => undefined);
    return loaded !== undefined;
  }
  const Lazy: FunctionComponent<Props> = (props) => {
    const [state, setState] = useState<"fetching" | "ready" | "failed">("fetching");
    useLayoutEffect(() => {
      if (!loaded) load().then((isLoaded) => setState(isLoaded ? "ready" : "failed"));
    }, []);
    if (loaded) return h(loaded, props);
    return state === "failed" ? h(Fallback, props) : null;
  };
  return Object.assign(Lazy, { load });
}
