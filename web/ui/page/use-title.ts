import { useEffect } from "preact/hooks";

/** Gives the tab this title for as long as the component is drawn. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = title;
    return () => {
      document.title = "Schocken";
    };
  }, [title]);
}
