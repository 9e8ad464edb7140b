// Storing an import, which has been worked out beforehand. Imported games are history, and stay off the slate.
import { addGuest, personById } from "../../club/index.ts";
import type { Handlers } from "../context.ts";
import { keep } from "./book.ts";

export const importHandlers: Handlers<"import"> = {
  import(context, _, { plan }) {
    if (!plan?.book) return;
    for (const player of plan.latest) {
      const person = personById(context.club, player.id) ?? addGuest(context, player);
      person.finished = true;
    }
    keep(context, plan.book);
  },
};
