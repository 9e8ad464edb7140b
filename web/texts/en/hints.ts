// The lines that a first-timer gets, each once. Each fits the tray's line on a phone.

export const hints = {
  label: "Hints for newcomers",
  early: "Tap “Roll early”, and your dice fall as soon as it is your turn.",
  setAside: {
    any: "Tap a die to keep it. Ones are best, and two make a Shock.",
    ones: "Only ones may stay out of the cup. Two of them make a Shock.",
  },
  limit: (rolls: number) => `The opener stopped after ${rolls === 1 ? "one roll" : "two rolls"}, so you get no more.`,
  covered: "This roll is covered. Not even you see it until the cup comes up.",
  coasters: {
    pile: "Coasters are bad. Take the last one, and you lose the half.",
    takeOff: "Coasters are bad. End up with all of them, and you lose the half.",
  },
  takeOff: "The pile is empty. Now the best hand passes coasters to the worst.",
  knock: "A lost half is a knock. With two knocks you lose the game.",
  stroke: (strokes: number) => `A lost half is a chalk stroke, and ${strokes} strokes lose the game.`,
  final: "You both lost a half. Whoever loses this final loses the game.",
  doubledFinal: "This final decides the game, and each round costs double the last.",
};
