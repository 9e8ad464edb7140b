// Storing an import, which has been worked out beforehand. Imported games are history, and stay off the slate.
import type { Book } from "../../book/book.ts";
import { addFromBook, noteImported, personById } from "../../club/index.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { Handlers } from "../context.ts";
import { bookIfAny, keep } from "./book.ts";
import { forgetNamesWithoutGames } from "./mending.ts";

export const importHandlers: Handlers<"import"> = {
  import(context, _, { plan }) {
    if (!plan?.book) return;
    const { club } = context;
    const before = bookIfAny(context);
    const gamesIn = (book: Book | undefined, id: PersonId) => book?.register.get(id)?.games ?? 0;
    for (const player of plan.latest) if (!personById(club, player.id)) addFromBook(context, player);
    for (const person of club.people)
      if (gamesIn(plan.book, person.id) > gamesIn(before, person.id)) noteImported(person);
    keep(context, plan.book);
    // A correction may have taken someone out of their only game.
    if (before) forgetNamesWithoutGames(context, before, plan.book);
  },
};
