import type { result as english } from "../en/result.ts";

const soOften = (times: number): string => ["einmal", "zweimal", "dreimal", "viermal"][times - 1] ?? `${times}-mal`;

const TIES = {
  turn: "war früher dran. Mit ist Shit",
  rolls: "brauchte weniger Würfe",
  fromHand: "hat aus der Hand geworfen",
};

const stories: typeof english.stories = {
  tie: ({ hand, other, by }) => `${hand} gegen ${hand}, aber ${other} ${TIES[by]}.`,
  quick: () => "Zwei Runden, und alles war vorbei, bevor das Bier kam.",
  neverRolled: ({ loser, other }) => `${other} legt Schock aus vor, und ${loser} kommt gar nicht erst dran.`,
  everyRound: ({ loser, rounds }) => `${rounds} Runden gespielt, und ${loser} hat jede einzelne verloren.`,
  goodHandBeaten: ({ hand, other, otherHand }) => `Nicht mal ${hand} hat gereicht, denn ${other} hatte ${otherHand}.`,
  built: ({ hand, thrown }) => `Aus der Hand wäre das ${thrown} gewesen, zusammengelegt nur ${hand}.`,
  onePip: ({ hand, other, otherHand }) => `Am Ende lag ${other} mit ${otherHand} genau ein Auge über ${hand}.`,
  worstThereIs: ({ loser, hand }) => `Es geht um alles, und ${loser} würfelt ${hand}. Tiefer geht’s nicht.`,
  shockOutSpree: ({ other, times }) => `Was willst du machen, wenn ${other} ${soOften(times)} Schock aus wirft?`,
  comeback: ({ other, held, of }) => `${other} saß schon auf ${held} von ${of} Deckeln und kam doch noch davon.`,
  streak: ({ loser, rounds }) => `${loser} hat die letzten ${rounds} Runden am Stück verloren.`,
  hiddenShockOut: ({ other }) => `Becher hoch, und ${other} hat Schock aus drunter.`,
  fewestLost: ({ loser, lost, rounds }) =>
    `${loser} war seltener tief als alle anderen, nur in ${lost} von ${rounds} Runden, aber in den falschen.`,
  lastCoasters: ({ loser, other, held, taken }) =>
    `${other} saß auf ${held} Deckeln, aber ${taken === 1 ? "den letzten" : `die letzten ${taken}`} kriegte ${loser}.`,
  shockOutInVain: ({ loser, times }) =>
    `${loser} hatte ${times === 1 ? "sogar" : soOften(times)} Schock aus in diesem Spiel, und es hat nichts genützt.`,
  shockOut: ({ other }) => `${other} macht mit Schock aus kurzen Prozess.`,
  marathon: ({ loser, rounds }) => `Nach ${rounds} zähen Runden hat es ${loser} erwischt.`,
  nemesis: ({ loser, other }) => `Immer wenn ${loser} eine Hälfte verlor, steckte ${other} dahinter.`,
  doubled: ({ other, times }) => `Das Finale zählte schon ${times}-fach, da schlug ${other} zu.`,
  bothHalves: ({ loser }) => `Blattschuss! ${loser} hat beide Hälften verloren.`,
  plain: ({ hand, other, otherHand, isFinal }) =>
    `${isFinal ? "Im Finale" : "In der letzten Runde"} hatte ${other} ${otherHand}, da war ${hand} zu wenig.`,
};

export const result: typeof english = {
  against: "gegen",
  safe: "Fein raus",
  you: "Du",
  youAreSafe: "Du bist fein raus.",
  youLose: "Dich hat’s erwischt. Revanche?",
  tableAndRules: "Tisch und Regeln",
  titles: (n) => `★ ${n} Titel`,
  stories,
};
