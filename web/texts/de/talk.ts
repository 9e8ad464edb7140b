import type { talk as english } from "../en/talk.ts";

export const talk: typeof english = {
  title: "Tischgespräch",
  reactions: { cheers: "Prost!", wow: "Boah!", laugh: "Haha!", ouch: "Autsch!", hurry: "Mach hin!" },
  aimAt: (name) => `Auf ${name} zielen`,
  aimedAt: (name) => `Was sagst du zu ${name}?`,
  fromTo: (name, target) => `${name} zu ${target}`,
  botsHeckle: "Zwischenrufe zeigen",
  saySomething: "Sag was",
  send: "Senden",
  tooLong: (most) => `Eine Zeile hat höchstens ${most} Zeichen.`,
  nothingYet: "Noch hat niemand etwas gesagt.",
  sitToTalk: "Setz dich dazu, um mitzureden.",
  mute: "Stummschalten",
  muteAll: "Alle stummschalten",
  mutePerson: (name) => `${name} stummschalten`,
};
