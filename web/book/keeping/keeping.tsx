// What is done with a book now and then, folded away under the standings.

import type { ComponentChildren } from "preact";
import { yearOf } from "../../../shared/book/days.ts";
import type { BookOutline } from "../../../shared/book/year.ts";
import { sizeOf } from "../../table/scores/book-years.ts";
import { language, t } from "../../texts/index.ts";
import { mendingTexts } from "../../texts/mending.ts";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { DownloadLink } from "../../ui/share/file-button.tsx";
import { csvPath } from "../api.ts";
import { Import } from "../import/import.tsx";
import { Merge } from "../mend/merge.tsx";
import { RenameGuest } from "../mend/rename-guest.tsx";
import { hasGamesToTakeOut, TakeOut } from "../mend/take-out.tsx";
import { useBook } from "../session.ts";
import { KeptUntil, TimeZone, TitleForm } from "./title.tsx";

const Folded = ({ summary, children }: { summary: string; children: ComponentChildren }) => (
  <details class="folded">
    <summary>{summary}</summary>
    <div class="column">{children}</div>
  </details>
);

function Export({ year }: { year: string }) {
  const { file: words } = t().book;
  const { code } = useBook();
  const lang = language.value;
  return (
    <div class="row wrap">
      <DownloadLink href={csvPath(code, { lang })}>{words.wholeBook}</DownloadLink>
      {year && <DownloadLink href={csvPath(code, { lang, year })}>{words.only(year)}</DownloadLink>}
    </div>
  );
}

interface KeepingProps {
  book: BookOutline;
  period: string;
  /** Called when the host has asked the table to delete itself. */
  onDeleted: () => void;
}

export function Keeping({ book, period, onDeleted }: KeepingProps) {
  const words = t().book;
  const { title, may, fetched, act } = useBook();
  const games = sizeOf(book);
  return (
    <section class="column keeping">
      <KeptUntil book={book} />
      {book.isFull && <p class="problem">{mendingTexts().full}</p>}
      {may("title") && (
        <Folded summary={title.value ? words.changeTitle : words.giveTitle}>
          <TitleForm />
          <TimeZone />
        </Folded>
      )}
      {games > 0 && fetched.value === "yes" && (
        <Folded summary={words.file.export}>
          <Export year={yearOf(period)} />
        </Folded>
      )}
      {may("import") && (
        <Folded summary={words.file.import}>
          <Import />
        </Folded>
      )}
      {may("renameGuest") && book.people.some(({ isGuest }) => isGuest) && (
        <Folded summary={mendingTexts().renameGuest}>
          <RenameGuest />
        </Folded>
      )}
      {may("merge") && games > 0 && (
        <Folded summary={words.mergePeople}>
          <Merge />
        </Folded>
      )}
      {may("takeOut") && hasGamesToTakeOut(book) && (
        <Folded summary={mendingTexts().takeOutGames}>
          <TakeOut book={book} />
        </Folded>
      )}
      {may("deleteTable") && (
        <Folded summary={words.deleteTable}>
          <p class="muted">{words.deleteText}</p>
          <ConfirmButton
            look="danger"
            ask={{ question: words.reallyDelete(games), answer: words.deleteForGood }}
            onClick={() => act({ t: "deleteTable" }).then((isDone) => isDone && onDeleted())}
          >
            {words.deleteTable}
          </ConfirmButton>
        </Folded>
      )}
    </section>
  );
}
