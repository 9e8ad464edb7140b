// The table's title, how long it is kept, and when its evenings end.
import { useState } from "preact/hooks";
import { dayAt } from "../../../shared/book/days.ts";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import type { BookOutline } from "../../../shared/book/year.ts";
import { TIMES } from "../../../shared/wire/limits.ts";
import { cleanName, fitsText } from "../../../shared/wire/name.ts";
import { ownTimeZone } from "../../browser/time-zone.ts";
import { language, t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { dayWriter, IN_FULL } from "../dates.ts";
import { useBook } from "../session.ts";

export function KeptUntil({ book: { title, keptUntil, timeZone } }: { book: BookOutline }) {
  const { kept, keptUntitled } = t().book;
  const { now } = useBook();
  // The clocks may differ a little.
  const isKeptLong = title !== null || keptUntil - now() - TIMES.unusedLife > TIMES.life;
  const day = dayWriter(language.value, IN_FULL)(dayAt(keptUntil, timeZone));
  return <p class="muted small-print">{(isKeptLong ? kept : keptUntitled)(day)}</p>;
}

export function TitleForm() {
  const words = t().book;
  const { title: present, act } = useBook();
  const [typed, setTyped] = useState(present.value ?? "");
  const title = cleanName(typed);
  const isTooLong = !fitsText(title, BOOK_LIMITS.titleCharacters, BOOK_LIMITS.titleBytes);
  const isSame = title === (present.value ?? "");
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!isTooLong && !isSame) act({ t: "title", title });
  }
  return (
    <form class="column" onSubmit={submit}>
      <input
        value={typed}
        dir="auto"
        aria-label={words.title}
        aria-invalid={isTooLong}
        placeholder={words.titleExample}
        autocomplete="off"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Button resting={isTooLong || isSame} meaning={title ? "save" : "remove"}>
        {title || isSame ? words.saveTitle : words.removeTitle}
      </Button>
      {isTooLong && (
        <p class="problem" role="alert">
          {words.titleTooLong(BOOK_LIMITS.titleCharacters)}
        </p>
      )}
    </form>
  );
}

export function TimeZone() {
  const words = t().book;
  const { title, timeZone, act } = useBook();
  const own = ownTimeZone();
  return (
    <>
      <p class="muted">{words.eveningEnds(timeZone.value)}</p>
      {own && own !== timeZone.value && (
        <Button look="small" onClick={() => act({ t: "title", title: title.value ?? "", timeZone: own })}>
          {words.useTimeZone(own)}
        </Button>
      )}
    </>
  );
}
