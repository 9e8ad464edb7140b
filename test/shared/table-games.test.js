import { describe, expect, test } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { botMove } from "../../shared/odds/index.ts";
import { PRESET_NAMES, timeoutMove } from "../../shared/rules/index.ts";
import { expiresAt, newTable, tableView, wakeAt } from "../../shared/table/index.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import { DAY, Evening, MINUTE, SECOND } from "../support/evening.js";

const PEOPLE = ["Anna", "Ben", "Cem"];
const lobby = (settings) => new Evening(settings).join(...PEOPLE);
const playing = (settings) => lobby(settings).start();
const other = (evening) => PEOPLE.find((who) => who !== evening.turn);
const roll = (evening) => ({ step: evening.view.game.step, keep: [] });

/** Under these rules a first roll never ends the opener's turn. */
const LONG_TURNS = { preset: "blind" };

function withBots(levels, settings) {
  const evening = new Evening({ turnSeconds: 0, ...settings }).join("Anna");
  for (const level of levels) evening.do("Anna", "addBot", { level });
  return evening;
}

function missTurn(evening, who) {
  evening.playUntil(() => evening.turn === who);
  do evening.wait(evening.timeLeft);
  while (evening.view.match.overdue);
}

describe("starting and moving", () => {
  test("a move that was four seconds on its way is refused, and a quicker one is played", () => {
    const evening = playing();
    expect(evening.refused(evening.turn, "roll", { ...roll(evening), at: evening.now - 4 * SECOND })).toBe("not_now");
    evening.do(evening.turn, "roll", { ...roll(evening), at: evening.now - 4 * SECOND + 1 });
    expect(evening.view.game.step).toBe(1);
  });

  test("a game needs two seated, one of them a person", () => {
    expect(withBots([]).refused("Anna", "start")).toBe("too_few");
    const evening = withBots(["easy", "easy"]);
    evening.do("Anna", "stand");
    expect(evening.refused("Anna", "start")).toBe("too_few");
  });

  test("the first game opens by a roll-off; anyone seated starts the next, and the loser opens it", () => {
    const evening = playing();
    expect(evening.view.game.rollOff).toHaveLength(3);
    expect(evening.refused("Ben", "start")).toBe("not_now");
    const { loser } = evening.finish().view.game;
    expect(evening.refused("Telly", "start")).toBe("not_host");
    evening.do("Cem", "start");
    expect(evening.view).toMatchObject({ game: { turn: loser, rollOff: null, step: 0 }, match: { serial: 2 } });
  });

  test("a stale step is refused before a wrong turn, and a resend never rolls twice", () => {
    const evening = playing(LONG_TURNS);
    const first = roll(evening);
    expect(evening.refused(other(evening), "roll", first)).toBe("not_your_turn");
    expect(evening.refused("Telly", "roll", first)).toBe("not_your_turn");
    expect(evening.refused(evening.turn, "cupDown", first)).toBe("illegal_move");
    evening.do(evening.turn, "roll", first);
    expect(evening.refused(evening.turn, "roll", first)).toBe("stale_step");
    expect(evening.refused(other(evening), "roll", first)).toBe("stale_step");
    expect(lobby().refused("Anna", "roll", first)).toBe("not_now");
  });

  test("dice set aside are relayed, not stored, and leave the timer alone", () => {
    const evening = playing({ rules: { suddenShockOut: false } });
    const who = evening.turn;
    expect(evening.refused(who, "aside", { step: 0, keep: [0] })).toBe("illegal_move");
    evening.move();
    evening.wait(SECOND);
    expect(evening.do(who, "aside", { step: 1, keep: [2, 0] })).toMatchObject({
      store: false,
      relay: { t: "aside", player: evening.id(who), step: 1, keep: [2, 0] },
    });
    expect(evening.timeLeft).toBe(29 * SECOND);
    expect(evening.refused(who, "aside", { step: 1, keep: [0, 0] })).toBe("illegal_move");
    expect(evening.refused(other(evening), "aside", { step: 1, keep: [] })).toBe("not_your_turn");
  });

  test("whoever sits down during a game plays from the next", () => {
    const evening = playing().join("Dora");
    expect(evening.finish().view.game.players).toHaveLength(3);
    expect(evening.start().view.game.players).toHaveLength(4);
  });

  test("for whoever stands up the table plays to the end", () => {
    const evening = playing({ turnSeconds: 0 }).playUntil(({ game }) => game.step > 3);
    const who = evening.turn;
    const { step } = evening.view.game;
    evening.do(who, "stand");
    expect(evening.view.match).toMatchObject({ players: PEOPLE.map((name) => ({ name })), left: [evening.id(who)] });
    expect(evening.refused(who, "roll", roll(evening))).toBe("not_your_turn");
    const own = evening.finish().records[0].moves.filter(({ player }, at) => at >= step && player === evening.id(who));
    expect(new Set(own.map(({ by }) => by))).toEqual(new Set(["table"]));
    expect(evening.start().view.match.left).toEqual([]);
  });

  test.each([
    ["stood up", ["Ben", "stand"], ["Ben", "sit"]],
    ["was removed", ["Anna", "remove"], ["Anna", "admit"]],
  ])("whoever %s and is seated again plays their own dice, with a fresh timer", (_, leave, comeBack) => {
    const evening = playing(LONG_TURNS);
    evening.playUntil(() => evening.turn === "Ben");
    for (const message of [leave, comeBack]) evening.do(...message, { id: evening.id("Ben") });
    expect([evening.view.match.left, evening.timeLeft]).toEqual([[], 30 * SECOND]);
    evening.do("Ben", "roll", roll(evening));
  });

  test("a game that the host ends, or that every person leaves, scores nothing and leaves no record", () => {
    const ended = playing().playUntil(({ game }) => game.half === 2);
    ended.do("Anna", "endGame");
    expect(ended.refused("Anna", "endGame")).toBe("not_now");
    const deserted = withBots(["easy", "easy"]).start().join("Dora");
    deserted.do("Anna", "stand");
    for (const { view, records } of [ended, deserted]) {
      expect({ ...view, records }).toMatchObject({ game: null, deadline: null, games: 0, slate: [], records: [] });
    }
  });

  test("a game that never ends is ended unscored, before its row grows too large", () => {
    const evening = playing(LONG_TURNS);
    const { match } = evening.table;
    evening.table = { ...evening.table, match: { ...match, game: { ...match.game, step: LIMITS.movesPerGame - 2 } } };
    evening.move();
    expect(evening.view.game.loser).toBe(null);
    evening.move();
    expect(evening.view).toMatchObject({ game: null, games: 0 });
  });

  test("the list of rounds tells every count of the game", () => {
    const evening = playing();
    const counts = new Map();
    evening.playUntil(({ game: { lastCount, loser } }) => {
      if (lastCount) counts.set(lastCount.round, lastCount);
      return loser !== null;
    });
    expect(evening.do("Telly", "rounds").reply.rounds).toMatchObject(
      [...counts.values()].map(({ round, winner, loser, coasters, knock, before: { half } }) => {
        return { round, half, winner, loser, coasters, knock };
      }),
    );
  });
});

describe("the timer", () => {
  test("the waits for bots and after a count can be handed in", () => {
    const evening = withBots(["easy", "easy"], { waits: { botMove: 70, count: 500 } }).start();
    const waits = new Set();
    evening.playUntil(({ game, match, deadline }) => waits.add(deadline && deadline - match.movedAt) && game.loser);
    expect(waits).toEqual(new Set([null, 570]));
  });

  test("it starts afresh with each move, plus three seconds after a count", () => {
    const evening = playing(LONG_TURNS);
    expect(evening.timeLeft).toBe(30 * SECOND);
    while (!evening.view.game.lastCount) {
      expect(evening.timeLeft).toBe(30 * SECOND);
      evening.wait(20 * SECOND);
      evening.move();
    }
    expect(evening.timeLeft).toBe(33 * SECOND);
  });

  test("nothing but a move restarts it", () => {
    const evening = playing();
    evening.wait(10 * SECOND);
    evening.do(evening.turn, "rename", { name: "Slow" });
    evening.do(evening.turn, "back");
    evening.leave(evening.turn);
    evening.join(evening.turn, "Dora").reload();
    evening.happen({ t: "wake" });
    expect(evening.timeLeft).toBe(20 * SECOND - 2);
  });

  test("when it runs out the table moves once a second, until the player acts", () => {
    const evening = playing(LONG_TURNS);
    evening.wait(30 * SECOND - 1);
    expect(evening.view.game.step).toBe(0);
    evening.wait(1);
    expect([evening.view.game.step, evening.view.match.overdue, evening.timeLeft]).toEqual([1, true, SECOND]);
    evening.wait(SECOND);
    evening.move();
    expect([evening.view.game.step, evening.view.match.overdue, evening.timeLeft]).toEqual([3, false, 30 * SECOND]);
  });

  test("a late alarm makes one move, and a second ring none", () => {
    const evening = playing(LONG_TURNS);
    evening.now += 80 * SECOND;
    evening.happen({ t: "wake" });
    expect(evening.happen({ t: "wake" }).store).toBe(false);
    expect(evening.view.game.step).toBe(1);
  });

  test("any event acts on an overdue deadline, but the player's own move goes first", () => {
    const [early, late] = [playing(LONG_TURNS), playing(LONG_TURNS)];
    early.now = late.now = early.now + 40 * SECOND;
    early.move();
    expect(early.view).toMatchObject({ game: { step: 1 }, match: { overdue: false } });
    expect(late.send("Telly", "pause").refusal).toBeDefined();
    expect(late.view).toMatchObject({ game: { step: 1 }, match: { overdue: true } });
  });

  test("two missed turns in a row make a player away, and played at a bot's pace until they are back", () => {
    const evening = playing({ preset: "pub", rules: { coasters: 26 } });
    missTurn(evening, "Ben");
    expect(evening.seat("Ben").away).toBe(false);
    missTurn(evening, "Ben");
    expect(evening.seat("Ben").away).toBe(true);
    const { deadline, match } = evening.playUntil(() => evening.turn === "Ben").view;
    expect(deadline - match.movedAt).toBe(3500);
    evening.wait(match.movedAt - evening.now);
    evening.do("Ben", "back");
    expect([evening.seat("Ben").away, evening.timeLeft]).toEqual([false, 30 * SECOND]);
  });

  test("a move between two missed turns keeps a player from being away", () => {
    const evening = playing({ preset: "pub", rules: { coasters: 26 } });
    missTurn(evening, "Ben");
    evening.playUntil(() => evening.turn === "Ben").move();
    missTurn(evening, "Ben");
    expect(evening.seat("Ben").away).toBe(false);
  });

  test("with the timer off the host can have a turn finished after 30 seconds", () => {
    const evening = playing({ ...LONG_TURNS, turnSeconds: 0 });
    const who = evening.turn;
    evening.wait(30 * SECOND - 1);
    expect([evening.timeLeft, evening.refused("Anna", "finishTurn")]).toEqual([null, "not_now"]);
    evening.wait(1);
    evening.do("Anna", "finishTurn");
    evening.wait(MINUTE);
    expect(evening.turn).not.toBe(who);
    expect([evening.view.game.step, evening.timeLeft]).toEqual([5, null]);
  });

  test("a host who only watches cannot push on a game that waits for its players", () => {
    const evening = lobby();
    evening.do("Anna", "stand");
    evening.start().leave("Ben", "Cem");
    evening.wait(MINUTE);
    expect(evening.refused("Anna", "finishTurn")).toBe("not_now");
  });

  test("the game waits while nobody seated is there, and goes on with a fresh timer", () => {
    const evening = playing();
    evening.hello("Telly", { watch: true });
    evening.leave(...PEOPLE);
    expect(wakeAt(evening.table)).toBe(expiresAt(evening.table));
    evening.wait(DAY);
    expect([evening.timeLeft, evening.join("Cem").timeLeft, evening.view.game.step]).toEqual([null, 30 * SECOND, 0]);
  });

  test("the timer is fresh as well if it had run out before everyone left, and the turn counts as missed once", () => {
    const evening = playing(LONG_TURNS);
    const who = evening.turn;
    evening.wait(30 * SECOND);
    evening.leave(...PEOPLE);
    expect(evening.join(...PEOPLE).view.match.overdue).toBe(false);
    expect(evening.timeLeft).toBe(30 * SECOND - 2);
    missTurn(evening, who);
    expect(evening.seat(who).away).toBe(false);
  });

  test.each([
    ["running", 0, 0],
    ["run out", 30 * SECOND, 1],
  ])("after a restart the first one back meets a fresh timer, and not the one that was %s", (_, time, step) => {
    const evening = playing(LONG_TURNS);
    evening.wait(time);
    evening.sockets.clear();
    evening.reload();
    evening.now += 45 * SECOND;
    expect([evening.join("Cem").timeLeft, evening.view.game.step]).toEqual([30 * SECOND, step]);
  });

  test("anyone seated pauses and resumes, and a player's own move resumes too", () => {
    const evening = playing(LONG_TURNS);
    expect(evening.refused("Telly", "pause")).toBe("not_seated");
    evening.do("Cem", "pause");
    evening.wait(DAY);
    expect(evening.view).toMatchObject({ paused: true, deadline: null, game: { step: 0 } });
    expect(evening.refused(evening.turn, "lift", { step: 0 })).toBe("illegal_move");
    evening.do("Ben", "resume");
    expect(evening.timeLeft).toBe(30 * SECOND);
    evening.do("Ben", "pause");
    evening.move();
    expect([evening.view.paused, evening.timeLeft]).toEqual([false, 30 * SECOND]);
  });

  test("a table lives 90 days after its last change, and one if nobody ever came", () => {
    expect(wakeAt(newTable("K7M2PX", {}, 5))).toBe(5 + DAY);
    const evening = lobby();
    evening.wait(DAY);
    evening.do("Ben", "stand");
    expect(wakeAt(evening.table)).toBe(evening.now + 90 * DAY);
  });
});

describe("bots", () => {
  const isBotsTurn = ({ game, seats }) => seats.some(({ id, bot }) => bot && id === game.turn);

  test("they are marked, fill only free seats, and switch the coach on for a person alone", () => {
    const evening = withBots(["easy", "strong"]);
    expect(evening.view).toMatchObject({ coach: true, seats: [{ bot: null }, { bot: "easy" }, { bot: "strong" }] });
    expect(evening.join("Ben").view.coach).toBe(false);
    expect(evening.refused("Anna", "addBot", { level: "easy" })).toBe("table_full");
    evening.do("Anna", "coach", { on: true });
    expect(evening.view.coach).toBe(true);
  });

  test("they make all their moves up to a person's turn or the count in one row, each dated for its showing", () => {
    const evening = withBots(["easy", "easy", "easy"], { ...LONG_TURNS, turnSeconds: 30 }).start();
    evening.playUntil(() => evening.turn === "Anna").wait(5000);
    let before, outcome;
    do {
      [before, evening.writes] = [evening.view, 0];
      outcome = evening.move();
    } while (!outcome?.steps.length);
    const views = [...outcome.steps, outcome.table].map((table) => tableView(table, evening.now, 0));
    const first = Math.max(evening.now, before.match.movedAt);
    expect(views.map(({ game, match }) => [game.step, match.movedAt])).toEqual(
      views.map((_, at) => [before.game.step + 1 + at, first + 500 * at]),
    );
    expect(views.slice(0, -1).every(isBotsTurn)).toBe(true);
    const last = views.at(-1);
    expect(last.game.lastCount.round).toBe((before.game.lastCount?.round ?? 0) + 1);
    expect([evening.writes, last.deadline - last.match.movedAt]).toEqual([1, isBotsTurn(last) ? 3500 : 33_000]);
  });

  test("they do not move during a pause", () => {
    const evening = withBots(["easy"], LONG_TURNS).start().playUntil(isBotsTurn);
    evening.do("Anna", "pause");
    expect(evening.timeLeft).toBe(null);
  });

  test("a strong bot plays by the odds, and an easy one like the timeout", () => {
    const evening = withBots(["easy", "strong"]).start();
    const views = [evening.view];
    while (views.at(-1).game.loser === null) {
      evening.now += evening.timeLeft ?? 0;
      const { steps, table } = evening.turn ? evening.move() : evening.happen({ t: "wake" });
      views.push(...[...steps, table].map((step) => tableView(step, 0, 0)));
    }
    const movesBy = (choose) =>
      views
        .slice(0, -1)
        .map(({ rules, game, match }) =>
          choose(rules, game, match.players.find(({ id }) => id === game.turn).bot ?? "easy"),
        );
    expect(movesBy(botMove)).not.toEqual(movesBy(timeoutMove));
    expect(evening.records[0].moves).toMatchObject(movesBy(botMove));
  });

  test("someone who is out of the round skips ahead to their next turn or the end", () => {
    const evening = withBots(["easy", "easy", "easy"], { preset: "pub" }).start();
    const isOut = ({ game }) => !game.order.includes(evening.id("Anna"));
    expect(evening.refused("Anna", "skip")).toBe("not_now");
    while (evening.playUntil(isOut).view.game.loser !== null) evening.start();
    const { half } = evening.view.game;
    expect(evening.refused("Telly", "skip")).toBe("not_seated");
    evening.writes = 0;
    evening.do("Anna", "skip");
    const { game } = evening.view;
    expect(game.loser !== null || (game.half === half + 1 && !isOut(evening.view))).toBe(true);
    expect(evening.writes).toBe(1);
  });

  test("a bot that is removed and added again keeps its line on the slate", () => {
    const evening = withBots(["easy"]).start().finish();
    const bot = evening.seat("Brezel");
    evening.do("Anna", "remove", { id: bot.id });
    evening.do("Anna", "addBot", { level: "easy" });
    expect(evening.view).toMatchObject({ removed: [], seats: [{}, bot] });
  });
});

describe("points, chips and the slate", () => {
  test.each(PRESET_NAMES)("ten games of %s add up, and each leaves a record that replays", (preset) => {
    const evening = lobby({ preset });
    const slate = PEOPLE.map((name) => ({ name, games: 10, lost: 0, knocks: 0, shockOuts: 0, points: 0, chips: 10 }));
    for (let number = 1; number <= 10; number++) {
      const counts = new Map();
      evening.start().playUntil(({ game }) => counts.set(game.lastCount?.round, game.lastCount) && game.loser);
      const { players, loser } = evening.view.game;
      const hands = [...counts.values()].flatMap((count) => count?.hands ?? []);
      for (const [seat, { id, knocks }] of players.entries()) {
        const line = slate[seat];
        line.knocks += knocks;
        line.shockOuts += hands.filter(({ player, dice }) => player === id && dice.join("") === "111").length;
        if (id === loser) Object.assign(line, { lost: line.lost + 1, chips: line.chips - 2 });
        else Object.assign(line, { points: line.points + (knocks ? 1 : 2), chips: line.chips + 1 });
      }
      expect(evening.records.at(-1)).toMatchObject({ number, loser });
      expect(check(evening.records.at(-1))).toEqual({ result: "consistent" });
    }
    expect(evening.view).toMatchObject({ games: 10, slate });
  });

  test("standing up and sitting down changes neither points nor chips, and a wipe resets both", () => {
    const evening = playing().finish();
    const { slate } = evening.view;
    evening.do("Ben", "stand");
    evening.do("Ben", "sit");
    expect(evening.view.slate).toEqual(slate);
    evening.do("Anna", "wipe");
    expect(evening.view).toMatchObject({ slate: [], games: 1, seats: PEOPLE.map(() => ({ points: 0, chips: 10 })) });
  });
});
