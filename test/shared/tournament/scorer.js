// A phone on which a table's games are entered. It loses its signal, misses answers and then repeats itself.
import { isDone } from "../../../shared/table/series/score.ts";
import { anyResult } from "../../support/hall.js";

export class Scorer {
  /** The results that have yet to leave it, and those that have. */
  queue = [];
  sent = [];

  /** With `card`, it has scanned the card of table 1. Otherwise it is a player's. */
  constructor(hall, who, card) {
    Object.assign(this, { hall, who, card });
    this.connect();
  }

  connect() {
    this.phone = this.hall.connect(this.who, { table: this.card ? 1 : null });
  }

  get isOffline() {
    return !this.hall.phones.includes(this.phone);
  }

  /** Its table as it was last heard of, with what has been entered since. */
  get table() {
    const { table } = this.phone.known;
    if (!table) return undefined;
    const games = [...table.games];
    for (const { round, game, halves, shockOuts } of this.queue) {
      if (round === table.round && game <= games.length + 1) games[game - 1] = { halves, shockOuts };
    }
    return { ...table, games };
  }

  /** Enters the next game, or another result for the game `back` games before it. */
  enter(random, back = 0) {
    const { table, card } = this;
    if (!table || back > table.games.length || (back === 0 && isDone(table))) return;
    const result = anyResult(random, table, table, table.games.length + 1 - back);
    const key = `a result of ${this.who} ${this.sent.length + this.queue.length}`;
    this.queue.push({ t: "result", round: table.round, table: table.table, ...result, replace: back > 0, card, key });
  }
}
