// Draws the players' faces for the build, from Open Peeps by Pablo Stanley (CC0), as packaged by DiceBear (MIT).
// A head and an expression are files of their own, which the page lays over each other. So a mood is fetched once for all.
import { createAvatar } from "@dicebear/core";
import * as openPeeps from "@dicebear/open-peeps";

type Parts = openPeeps.Options;
type Part<Kind extends "head" | "face" | "facialHair" | "accessories"> = NonNullable<Parts[Kind]>[number];

interface Person {
  head: Part<"head">;
  skin: keyof typeof SKINS;
  /** The colour behind the head. */
  wall: string;
  /** Only some heads and beards take a colour. The others are black. */
  hair?: keyof typeof HAIR;
  beard?: Part<"facialHair">;
  glasses?: Part<"accessories">;
}

/** The darkest is light enough for the black lines of an expression to be read on a phone. */
const SKINS = { pale: "ffe0c2", rosy: "f9c9a8", tan: "e8b081", olive: "cf9562", brown: "b47846", dark: "96603a" };
const HAIR = { white: "f1eeea", grey: "bdbdc2", blond: "f2cd62", red: "d2541e", brown: "8a5429", pink: "f2609e" };

/** A face's number is its place here, and is stored with tables and in browsers. Keep the order. The bots have the last eight. */
const PEOPLE: Person[] = [
  { head: "noHair3", skin: "rosy", wall: "3d78cf", hair: "grey", beard: "moustache6" },
  { head: "bun", skin: "pale", wall: "e0583f" },
  { head: "short2", skin: "olive", wall: "9060d0", beard: "full2" },
  { head: "grayMedium", skin: "dark", wall: "a98be0", hair: "grey" },
  { head: "hatBeanie", skin: "pale", wall: "e0a526" },
  { head: "bun2", skin: "brown", wall: "e868a2" },
  { head: "short4", skin: "pale", wall: "2a9fb0", hair: "red", beard: "full4" },
  { head: "bangs", skin: "rosy", wall: "7f9a2e", hair: "blond" },
  { head: "twists", skin: "dark", wall: "f08c3a" },
  { head: "hijab", skin: "tan", wall: "62b6e8" },
  { head: "grayShort", skin: "tan", wall: "b8433f", hair: "white", glasses: "glasses3" },
  { head: "pomp", skin: "tan", wall: "8cc152" },
  { head: "bangs2", skin: "pale", wall: "58c2a0" },
  { head: "turban", skin: "olive", wall: "c2558f", beard: "full" },
  { head: "afro", skin: "brown", wall: "f2cf4a", glasses: "glasses2" },
  { head: "mediumBangs2", skin: "pale", wall: "3f8f8a", hair: "red" },
  { head: "hatHip", skin: "rosy", wall: "d9b36a", beard: "moustache3" },
  { head: "grayBun", skin: "rosy", wall: "2f9c6c", hair: "white", glasses: "glasses" },
  { head: "mohawk", skin: "pale", wall: "5661c9", hair: "pink" },
  { head: "long", skin: "tan", wall: "f29a7c" },
  { head: "noHair1", skin: "dark", wall: "6fa8d6", beard: "goatee1" },
  { head: "grayMedium", skin: "pale", wall: "d4713a", hair: "brown", glasses: "glasses5" },
  { head: "grayShort", skin: "rosy", wall: "476f9e", hair: "blond" },
  { head: "buns", skin: "olive", wall: "e9788a" },
];

/** The drawing for each `Mood` of web/ui/pieces/face.tsx. */
const EXPRESSIONS: Record<string, Part<"face">> = {
  calm: "smile",
  keen: "driven",
  sure: "contempt",
  worried: "concerned",
  stunned: "hectic",
  gloating: "smileLOL",
  beaten: "solemn",
};

/** The package's body is larger than most heads, and hardly shows in a portrait. This neck and collar stand in for it. */
const shoulders = (skin: string): string =>
  `<g stroke="#000" stroke-width="11"><path d="M150 720q20-110 110-125h250q90 15 110 125" fill="#f3e7c6"/>` +
  `<path d="M325 480q0 80-55 115 110 130 235 0-30-40-25-115" fill="#${skin}"/></g>`;

const listOf = <T>(part: T | undefined): T[] => (part === undefined ? [] : [part]);

function portrait(parts: Parts, behind = ""): string {
  const always = { facialHairProbability: 100, accessoriesProbability: 100, maskProbability: 0 };
  const whole = createAvatar(openPeeps, { head: [], face: [], facialHair: [], accessories: [], ...always, ...parts });
  const [, aboveTheNeck] = /(<g transform="matrix.*)<\/g><\/svg>$/.exec(whole.toString()) ?? [];
  if (!aboveTheNeck) throw new Error("@dicebear/open-peeps no longer draws a head where it did");
  const frame = `xmlns="http://www.w3.org/2000/svg" width="580" height="580" viewBox="100 48 610 610" fill="none"`;
  return `<svg ${frame}>${behind}${aboveTheNeck}</svg>`;
}

const headOf = ({ head, skin, wall, hair = "brown", beard, glasses }: Person): string =>
  portrait(
    {
      head: [head],
      facialHair: listOf(beard),
      accessories: listOf(glasses),
      skinColor: [SKINS[skin]],
      headContrastColor: [HAIR[hair]],
      clothingColor: ["f3e7c6"],
    },
    `<path d="M0 0h720v720H0z" fill="#${wall}"/>${shoulders(SKINS[skin])}`,
  );

/** Each file's path in the site, with its text. */
export const faceFiles = (): Map<string, string> =>
  new Map([
    ...PEOPLE.map((person, face) => [`/faces/${face}.svg`, headOf(person)] as const),
    ...Object.entries(EXPRESSIONS).map(([mood, face]) => [`/faces/${mood}.svg`, portrait({ face: [face] })] as const),
  ]);
