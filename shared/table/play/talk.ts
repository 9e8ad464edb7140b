// Reactions and lines of text. They are passed on to everyone and never stored.
import { idOf } from "../../club/index.ts";
import type { Handlers } from "../context.ts";

export const talkHandlers: Handlers<"react" | "say"> = {
  react({ club, effects }, { key }, { reaction }) {
    effects.relay = { t: "react", player: idOf(club, key), reaction };
  },

  say({ club, effects }, { key }, { text }) {
    effects.relay = { t: "say", player: idOf(club, key), text };
  },
};
