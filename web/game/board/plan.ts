// Where everything lies on the table. A plan is drawn for a board of a fixed size, and stretched to the real one.
type Spot = [x: number, y: number];

/** The middles of one player's face, dice and stack of coasters. */
export interface Place {
  face: Spot;
  hand: Spot;
  stack: Spot;
}

interface Drawing {
  /** The widths of a face, of a die at a seat, of one of the reader's own dice, and of a name; and the text's size. */
  sizes: { face: number; die: number; own: number; name: number; text: number };
  /** From the bottom upwards. The right side is its mirror image. */
  left: Place[];
  far?: Place;
  /** Its `hand` is for when the reader's large dice take the middle. */
  near: Place;
  ownDice: Spot;
  pile: Spot;
}

type Shape = "tall" | "wide";

const BOARDS: Record<Shape, Spot> = { tall: [360, 436], wide: [720, 420] };

const place = (face: Spot, hand: Spot, stack: Spot): Place => ({ face, hand, stack });

/** On a phone a side seat has its things beside it, or under it where there is room. */
const beside = (y: number, reach = 0): Place => place([44, y], [111 + reach, y - 6], [113 + reach, y + 42 + reach]);
const under = (y: number): Place => place([48, y], [72, y + 96], [120, y + 14]);

const TALL_NEAR = { near: place([48, 376], [128, 380], [48, 330]), ownDice: [224, 358] as Spot };
const TALL_FEW = { ...TALL_NEAR, sizes: { face: 64, die: 33, own: 66, name: 96, text: 13.8 } };
const TALL_SOME = { ...TALL_NEAR, sizes: { face: 52, die: 27, own: 64, name: 88, text: 12.8 } };
const TALL_MANY = { ...TALL_NEAR, sizes: { face: 44, die: 24, own: 62, name: 88, text: 12.5 } };

const WIDE_NEAR = { near: place([360, 370], [266, 356], [424, 360]), ownDice: [360, 274] as Spot };
const WIDE_FEW = { ...WIDE_NEAR, sizes: { face: 88, die: 42, own: 58, name: 146, text: 15.5 } };
const WIDE_MANY = { ...WIDE_NEAR, sizes: { face: 62, die: 30, own: 50, name: 138, text: 14 } };
const WIDE_FAR = place([360, 40], [360, 130], [424, 52]);
const WIDE_FAR_LARGE = place([360, 48], [360, 140], [450, 62]);
const WIDE_LOW = place([112, 336], [190, 272], [186, 340]);

/** By the number of players, from two. */
const DRAWINGS: Record<Shape, Drawing[]> = {
  tall: [
    {
      ...TALL_NEAR,
      sizes: { face: 84, die: 44, own: 68, name: 110, text: 15.5 },
      left: [],
      far: place([180, 48], [180, 166], [284, 104]),
      pile: [180, 262],
    },
    { ...TALL_FEW, left: [place([62, 70], [88, 174], [138, 76])], pile: [180, 244] },
    { ...TALL_FEW, left: [under(160)], far: place([180, 36], [180, 120], [256, 60]), pile: [180, 232] },
    { ...TALL_SOME, left: [beside(206, 9), beside(76, 9)], pile: [180, 160] },
    {
      ...TALL_SOME,
      left: [beside(228, 9), beside(124, 9)],
      far: place([180, 30], [274, 50], [108, 52]),
      pile: [180, 176],
    },
    { ...TALL_MANY, left: [beside(246), beside(152), beside(58)], pile: [180, 190] },
    {
      ...TALL_MANY,
      left: [beside(256), beside(178), beside(100)],
      far: place([180, 26], [266, 40], [114, 46]),
      pile: [180, 214],
    },
  ],
  wide: [
    { ...WIDE_FEW, left: [], far: WIDE_FAR_LARGE, pile: [190, 204] },
    { ...WIDE_FEW, left: [place([116, 84], [226, 184], [216, 80])], pile: [360, 160] },
    { ...WIDE_FEW, left: [place([74, 176], [198, 172], [170, 268])], far: WIDE_FAR_LARGE, pile: [360, 210] },
    {
      ...WIDE_MANY,
      left: [place([74, 264], [178, 246], [176, 316]), place([170, 56], [226, 146], [246, 62])],
      pile: [360, 160],
    },
    {
      ...WIDE_MANY,
      left: [place([74, 280], [178, 256], [176, 326]), place([110, 84], [220, 160], [190, 84])],
      far: WIDE_FAR,
      pile: [360, 194],
    },
    {
      ...WIDE_MANY,
      left: [WIDE_LOW, place([70, 180], [166, 172], [244, 206]), place([214, 42], [280, 128], [286, 52])],
      pile: [360, 190],
    },
    {
      ...WIDE_MANY,
      left: [WIDE_LOW, place([70, 186], [166, 180], [244, 208]), place([170, 50], [244, 132], [238, 54])],
      far: WIDE_FAR,
      pile: [360, 194],
    },
  ],
};

/** A plan for so many players. Its places run clockwise from the reader's, and its spots are in per cent of the board. */
export function planFor(shape: Shape, players: number) {
  const { sizes, near, left, far, ownDice, pile } = DRAWINGS[shape][Math.max(0, players - 2)] as Drawing;
  const [width, height] = BOARDS[shape];
  const spot = ([x, y]: Spot, isRight = false): Spot => [(100 * (isRight ? width - x : x)) / width, (100 * y) / height];
  const placed = ({ face, hand, stack }: Place, isRight = false): Place =>
    place(spot(face, isRight), spot(hand, isRight), spot(stack, isRight));
  const places = [near, ...left, ...(far ? [far] : [])].map((each) => placed(each));
  return {
    /** As styles. */
    sizes: Object.fromEntries(
      Object.entries({ width, height, ...sizes }).map(([name, size]) => [`--plan-${name}`, size]),
    ),
    places: [...places, ...left.toReversed().map((each) => placed(each, true))],
    ownDice: spot(ownDice),
    pile: spot(pile),
  };
}

/** The styles that put an element on a spot. One that lies inside another is given that one's spot as `origin`. */
export const at = ([x, y]: Spot, [left, top]: Spot = [0, 0]) => ({ "--x": x - left, "--y": y - top });

/** The styles for something that flies from one spot to another. */
export const flying = ([x, y]: Spot, to: Spot) => ({ ...at(to), "--from-x": x - to[0], "--from-y": y - to[1] });
