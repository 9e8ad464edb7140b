// The tournament's settings, its cards and its keys.
import { keyFits, newHostKey, WRONG_KEY } from "../../wire/host-key.ts";
import { refuse } from "../../wire/message.ts";
import { type Handlers, isOrganiser } from "../context.ts";
import { applyToPresentRound } from "../draw/rounds.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { deleteTournament } from "../online/deletion.ts";
import type { Refusal } from "../protocol.ts";
import { activeIds, isCutDrawn, tableCount } from "../score/progress.ts";
import { settingsWith } from "../settings.ts";
import type { Settings, Tournament } from "../stored/shapes.ts";
import { cardOf } from "./secrets.ts";

function refusalOfSettings(tournament: Tournament, next: Settings): Refusal | undefined {
  const { settings, rounds, entrants } = tournament;
  const played = (field: string) => ({
    ...refuse("not_now", `That value of ${field} would change what has been drawn.`, "played"),
    field,
  });
  if (next.dice !== settings.dice && rounds.length > 0) return played("dice");
  if (isCutDrawn(tournament) ? next.rounds !== settings.rounds : next.rounds < rounds.length) return played("rounds");
  if (isCutDrawn(tournament) && next.rounds > 0 && next.cut !== settings.cut) return played("cut");
  const most = TOURNAMENT_LIMITS.entrants[next.dice];
  if (entrants.length > most) return refuse("table_full", `Online there is room for ${most} entrants.`, "too_many");
  if (next.dice === "online" && entrants.some(({ key }) => key === null)) {
    return refuse("not_now", "Online, everyone has to enter from a device of their own.", "dice");
  }
}

export const organiserHandlers: Handlers<"configure" | "cards" | "hostKey" | "useHostKey" | "delete"> = {
  configure({ tournament }, _, { t: _t, ref: _ref, ...chosen }) {
    const next = settingsWith(tournament.settings, chosen);
    if (JSON.stringify(next) === JSON.stringify(tournament.settings)) return;
    const refusal = refusalOfSettings(tournament, next);
    if (refusal) return refusal;
    tournament.settings = next;
    applyToPresentRound(tournament);
  },

  cards({ tournament, effects }, _, { tables = 1 }) {
    const needed = tableCount(activeIds(tournament).length, tournament.settings.tableSize);
    const length = Math.max(tables, needed, ...tournament.rounds.map((round) => round.tables.length));
    effects.reply = { t: "cards", cards: Array.from({ length }, (_, at) => cardOf(tournament, at + 1)) };
  },

  /** Whoever became an organiser with the old key may be the reason for a new one, so only the sender stays. */
  hostKey({ tournament, effects, random }, from) {
    const { hash, reply } = newHostKey(tournament.code, random);
    tournament.hostKey = hash;
    tournament.organisers = [from.tokenHash];
    effects.reply = reply;
  },

  useHostKey({ tournament }, from, { key }) {
    if (!keyFits(tournament.code, key, tournament.hostKey)) return WRONG_KEY;
    if (isOrganiser(tournament, from.tokenHash)) return;
    if (tournament.organisers.length >= TOURNAMENT_LIMITS.organisers) {
      return refuse("table_full", `A tournament has at most ${TOURNAMENT_LIMITS.organisers} organisers.`, "organisers");
    }
    tournament.organisers = [...tournament.organisers, from.tokenHash];
  },

  delete({ tournament, effects }) {
    effects.isBounded = true;
    deleteTournament(tournament);
  },
};
