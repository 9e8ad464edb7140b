// What a chat shows of a link.
import type { Language } from "../../../shared/languages.ts";
import { numberOfDay } from "../../../shared/odds/daily/days.ts";
import type { TableSummary } from "../../../shared/protocol.ts";
import { spacedCode } from "../../../shared/wire/code.ts";

const WORDS = {
  en: {
    title: (code: string) => `Schocken: join table ${code}`,
    from: (host: string, code: string) => `${host} invites you to Schocken, table ${code}`,
    invites: (host: string) => `${host} invites you.`,
    stake: (stake: string) => `The loser ${stake}`,
    seated: (names: string) => `At the table: ${names}.`,
    sitDown: "Three dice, thirteen coasters, one loser. Tap to sit down.",
    tournament: (code: string) => `Schocken tournament ${code}`,
    enter: "Tap to enter, find your table and follow the standings.",
    daily: "Schocken: the daily five",
    play: "Five turns, the same for everyone. You are last in the round and have to get out. What do you keep?",
  },
  de: {
    title: (code: string) => `Schocken: komm an Tisch ${code}`,
    from: (host: string, code: string) => `${host} lädt dich zum Schocken ein, Tisch ${code}`,
    invites: (host: string) => `${host} lädt dich ein.`,
    stake: (stake: string) => `Wer verliert, ${stake}`,
    seated: (names: string) => `Am Tisch: ${names}.`,
    sitDown: "Drei Würfel, dreizehn Deckel, einer verliert. Setz dich dazu.",
    tournament: (code: string) => `Schockturnier ${code}`,
    enter: "Hier meldest du dich an, findest deinen Tisch und siehst, wie es steht.",
    daily: "Schocken: Die Fünf des Tages",
    play: "Fünf Züge, für alle dieselben. Du bist als Letzter dran und musst drüber. Was legst du raus?",
  },
};

export interface Preview {
  /** For a request that names no language. */
  language?: string | null;
  textsIn(language: Language): { title: string; description: string };
}

const asSentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

/** Who invites, what is at stake and who is there. `table` is missing if it was not looked up. */
export const tablePreview = (code: string, table?: TableSummary): Preview => ({
  language: table?.language,
  textsIn(language) {
    const words = WORDS[language];
    const { title, hostName, stake, names = [] } = table ?? {};
    const plainTitle = hostName ? words.from(hostName, spacedCode(code)) : words.title(spacedCode(code));
    const sentences = [
      title && hostName && words.invites(hostName),
      stake && asSentence(words.stake(stake)),
      names.length > 0 && words.seated(names.join(", ")),
      words.sitDown,
    ];
    return { title: title ? `${title} · Schocken` : plainTitle, description: sentences.filter(Boolean).join(" ") };
  },
});

export const tournamentPreview = (code: string, tournament?: { title: string; language?: Language }): Preview => ({
  language: tournament?.language,
  textsIn: (language) => ({
    title: [tournament?.title, WORDS[language].tournament(spacedCode(code))].filter(Boolean).join(" · "),
    description: WORDS[language].enter,
  }),
});

/** `sendersLanguage` is the query of a shared link, as in `/daily/2027-01-02?de`. */
export const dailyPreview = (day: string, sendersLanguage: string): Preview => ({
  language: sendersLanguage,
  textsIn(language) {
    const { daily, play } = WORDS[language];
    const number = numberOfDay(day) ?? 0;
    return { title: number > 0 ? `${daily} #${number}` : daily, description: play };
  },
});
