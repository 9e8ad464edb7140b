import { useState } from "preact/hooks";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";

/** The first items of a list that may be very long, and a button for the rest if there is any. */
export function useFirst<Item>(items: readonly Item[], most: number) {
  const [showsAll, setShowsAll] = useState(false);
  const isCut = !showsAll && items.length > most;
  return {
    shown: isCut ? items.slice(0, most) : items,
    showAll: isCut && (
      <Button look="link" onClick={() => setShowsAll(true)}>
        {t().home.showAll(items.length)}
      </Button>
    ),
  };
}
