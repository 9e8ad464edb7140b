// Reactions and lines of text. They are passed on to everyone and never stored.
import { idOf } from "../../club/index.ts";
import { refuseField } from "../../wire/message.ts";
import type { Handlers } from "../context.ts";
import { seatOf } from "../people/seating.ts";

export const talkHandlers: Handlers<"react" | "say"> = {
  react({ table, club, effects }, { tokenHash }, { reaction, to }) {
    if (to !== undefined && !seatOf(table, to)) return refuseField("to", "is nobody who is seated here");
    effects.relay = { t: "react", player: idOf(club, tokenHash), reaction, ...(to !== undefined && { to }) };
  },

  say({ club, effects }, { tokenHash }, { text }) {
    effects.relay = { t: "say", player: idOf(club, tokenHash), text };
  },
};
