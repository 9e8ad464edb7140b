// Reactions and lines of text. They are passed on to everyone and never stored.
import { type Handlers, NOT_SEATED } from "./context.ts";
import { actingHost, isSeated, personByKey } from "./people.ts";

export const talkHandlers: Handlers<"react" | "say"> = {
  react({ table, effects }, from, { reaction }) {
    const person = personByKey(table, from.key);
    if (!isSeated(table, person)) return NOT_SEATED;
    effects.relay = { t: "react", player: person.id, reaction };
  },

  say({ table, effects }, from, { text }) {
    const person = personByKey(table, from.key);
    if (!person || !(person.id === actingHost(table) || table.seats.includes(person.id))) return NOT_SEATED;
    effects.relay = { t: "say", player: person.id, text };
  },
};
