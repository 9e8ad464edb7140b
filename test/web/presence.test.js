import { beforeEach, describe, expect, test } from "vitest";
import { PRESETS } from "../../shared/rules/index.ts";
import { WAITS } from "../../web/browser/device.ts";
import { save } from "../../web/browser/saved.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { stagedSession } from "../support/session.js";

const { arena } = PRESETS;

beforeEach(async () => {
  save("lastSeen", undefined);
  save("quietUntil", {});
  await loadLanguage("en");
});

const seatsWith = ({ latest }, changes) => latest.value.seats.map((seat) => ({ ...seat, ...changes[seat.id] }));

describe("coming back", () => {
  test.each([
    ["ends being away", { away: true }, [{ t: "back" }]],
    ["leaves someone out who has stepped out", { away: true, steppedOut: true }, []],
  ])("%s", (_, seat, expected) => {
    const { session, loseLine, show, sent } = stagedSession({ rules: arena, count: 2 });
    const seats = seatsWith(session, { A: seat });
    show({ seats });
    expect(sent).toEqual([]);
    loseLine();
    show({ seats });
    expect(sent).toEqual(expected);
  });

  test("counts only once the page is looked at, and then tells what was missed", () => {
    let isHidden = false;
    const settings = { isHidden: () => isHidden };
    const { session, play, show, sent } = stagedSession({ rules: arena, count: 2, settings });
    play("421 down 655");
    isHidden = true;
    play("421 down 611");
    const seats = seatsWith(session, { A: { away: true } });
    show({ seats });
    expect([sent, session.missed.value]).toEqual([[], null]);
    isHidden = false;
    show({ seats });
    expect(sent).toEqual([{ t: "back" }]);
    expect(session.missed.value).toMatchObject({ isNewGame: false, rounds: 1, knocks: 0, coasters: 7 });
  });
});

describe("a phone with a companion, at a table on the server", () => {
  function shared() {
    const staged = stagedSession({ rules: arena, count: 3 });
    const seats = seatsWith(staged.session, { B: { with: "A" } });
    function play(moves) {
      staged.play(moves, { seats });
      staged.clock.pass();
      return staged.session.picture.value;
    }
    return play;
  }

  test("waits to be passed to its other player, and for no turn elsewhere", () => {
    const play = shared();
    expect(play("652 652 652").moment).toBe("passOn");
    expect(play("421 421 421")).toMatchObject({ moment: "waiting", turn: "C" });
  });
});

test("a No keeps requests quiet for ten minutes", () => {
  const { session, clock } = stagedSession({ rules: arena, count: 2 });
  session.quiet.begin();
  clock.pass(WAITS.quiet - 1000);
  expect(session.quiet.isOn.value).toBe(true);
  clock.pass(1000);
  expect(session.quiet.isOn.value).toBe(false);
});
