import { useLayoutEffect, useRef } from "preact/hooks";
import { catchBack, openLayers } from "../../browser/router.ts";

/** Drawn beside a screen that has taken the place of another at the same address. Back and Escape then call `onClose`. */
export function SidePage({ onClose }: { onClose: () => void }) {
  const mark = useRef<HTMLSpanElement>(null);
  useLayoutEffect(catchBack, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    mark.current?.addEventListener("close", onClose, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && openLayers().at(-1) === mark.current && onClose(), {
      signal,
    });
    return () => listening.abort();
  }, [onClose]);
  return <span ref={mark} data-side-page hidden />;
}
