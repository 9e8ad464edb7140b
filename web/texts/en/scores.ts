// The slate, the evening's titles and the list of rounds.
import type { Tonight } from "../../../shared/protocol.ts";

type Losses = Pick<Tonight, "lost" | "games">;

const lostOf = ({ lost, games }: Losses) => `lost ${lost} of ${games}`;
const title = (name: string, reason: (tonight: Tonight) => string) => ({ name, reason });

export const scores = {
  slate: "Slate",
  empty: "The first finished game goes up here.",
  lost: "lost",
  lostOf,
  outOf: ({ lost, games }: Losses) => `${lost} of ${games}`,
  tonight: ({ lost, games }: Losses) => `${lost} of ${games} tonight`,
  figures: "Points and chips",
  player: "Player",
  columns: {
    games: "Games",
    lost: "Lost",
    knocks: "Knocks",
    shockOuts: "Shock Outs",
    points: "Points",
    chips: "Chips",
  },
  wipe: "Wipe the slate",
  reallyWipe: "Wipe everyone’s scores off the slate? That cannot be undone.",
  wipeForGood: "Wipe it",
  tonightsTitles: "Tonight’s titles",
  shareTitles: "Share the titles",
  titles: {
    unluckiest: title("Unluckiest", lostOf),
    unscathed: title("Untouchable", ({ games }) => `${games} games without a loss`),
    shockOuts: title("Most Shock Outs", ({ shockOuts }) => (shockOuts === 1 ? "rolled one" : `rolled ${shockOuts}`)),
    escapes: title(
      "Escape artist",
      ({ escapes }) => `lost a half and got away${escapes > 1 ? `, ${escapes} times` : ""}`,
    ),
    stayer: title("Part of the furniture", ({ games }) => `played ${games} games`),
  },
  rounds: "Rounds",
  noRounds: "No round has been counted yet.",
  roundsMissing: "The latest rounds will show when the connection is back.",
};
