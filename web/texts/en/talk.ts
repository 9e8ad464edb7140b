// Table talk.

export const talk = {
  title: "Table talk",
  reactions: { cheers: "Prost!", wow: "Wow!", laugh: "Haha!", ouch: "Ouch!", hurry: "Come on!" },
  aimAt: (name: string) => `Aim at ${name}`,
  aimedAt: (name: string) => `What do you say to ${name}?`,
  fromTo: (name: string, target: string) => `${name} to ${target}`,
  botsHeckle: "Show heckles",
  saySomething: "Say something",
  send: "Send",
  tooLong: (most: number) => `A line has at most ${most} characters.`,
  nothingYet: "Nobody has said anything yet.",
  sitToTalk: "Sit down to join in.",
  mute: "Mute",
  muteAll: "Mute all talk",
  mutePerson: (name: string) => `Mute ${name}`,
};
