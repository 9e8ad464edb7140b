// The paper that a careful organiser keeps beside a tournament with real dice: every game that was accepted, who
// entered it, and who sat it out. The score is added up from it a second time, without the tournament's code.
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const isSameResult = (a, b) =>
  JSON.stringify([a.halves, Object.entries(a.shockOuts).sort()]) ===
  JSON.stringify([b.halves, Object.entries(b.shockOuts).sort()]);

export class Paper {
  tables = new Map();

  /** Each has `halves`, `shockOuts`, `absent`, and `by` until an organiser has settled it. */
  gamesAt({ round, table }) {
    const place = `${round} ${table}`;
    if (!this.tables.has(place)) this.tables.set(place, []);
    return this.tables.get(place);
  }

  get size() {
    return sum([...this.tables.values()].map((games) => games.length));
  }

  write(result, by, withdrawn) {
    const games = this.gamesAt(result);
    const { halves, shockOuts, game } = result;
    games[game - 1] = { halves, shockOuts, by, absent: games[game - 1]?.absent ?? withdrawn };
  }

  /** By id, what a points round that is over has cost each of `ids`, and whether they sat out any of it. */
  costOf({ tables, game: rule, bothHalves }, round, ids) {
    const own = new Map();
    for (const [at, { players, goal, left }] of tables.entries()) {
      const games = this.gamesAt({ round, table: at + 1 });
      for (const id of players) {
        const knocks = ({ halves }) =>
          rule === "final" && `${halves}` === `${id},${id}` ? bothHalves : halves.filter((one) => one === id).length;
        const played = games.filter(({ absent }) => !absent.includes(id)).length;
        const lost = games.filter(({ halves }) => halves.at(-1) === id).length;
        const unplayed = goal.games - games.length;
        const satOut = played < games.length || left[id] === 0;
        own.set(id, { penalties: sum(games.map(knocks)), lost, played, unplayed, satOut });
      }
    }
    const all = [...own.values()];
    const [penalties, played] = [sum(all.map((one) => one.penalties)), sum(all.map((one) => one.played))];
    for (const one of all) one.penalties += Math.ceil((one.unplayed * penalties) / (played || 1));
    const most = (figure) => Math.max(...all.map((one) => one[figure]));
    const worst = { penalties: most("penalties"), lost: most("lost"), satOut: true };
    return new Map(ids.map((id) => [id, own.get(id)?.satOut === false ? own.get(id) : worst]));
  }
}
