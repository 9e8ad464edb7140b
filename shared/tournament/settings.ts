import { PRESETS, RANGES } from "../rules/index.ts";
import { TURN_SECONDS } from "../wire/limits.ts";
import type { NewTournament, Settings } from "./protocol.ts";

export const DEFAULT_SETTINGS: Settings = {
  title: "",
  dice: "real",
  preset: "tournament",
  rules: PRESETS.tournament,
  turnSeconds: TURN_SECONDS.usual,
  note: "",
  tableSize: 4,
  rounds: 3,
  games: 3,
  cut: 4,
  lives: 2,
  finalSize: 4,
  bothHalves: 2,
  minutes: 0,
};

/** The three choices that an organiser meets. */
export const FORMATS = {
  pointsThenFinal: { rounds: DEFAULT_SETTINGS.rounds, cut: DEFAULT_SETTINGS.cut },
  knockOut: { rounds: 0, cut: DEFAULT_SETTINGS.cut },
  pointsOnly: { rounds: DEFAULT_SETTINGS.rounds, cut: 0 },
} as const;

export function formatOf({ rounds, cut }: Pick<Settings, "rounds" | "cut">): keyof typeof FORMATS {
  if (rounds === 0) return "knockOut";
  return cut === 0 ? "pointsOnly" : "pointsThenFinal";
}

/** As at a table, `rules` overrides the preset if one is chosen, and the present rules otherwise. */
export function settingsWith(present: Settings, chosen: Partial<NewTournament>): Settings {
  const rules = { ...(chosen.preset ? PRESETS[chosen.preset] : present.rules), ...chosen.rules };
  return { ...present, ...chosen, rules: { ...rules, seats: RANGES.seats[1] } };
}
