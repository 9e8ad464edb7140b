// The players' faces, as pictures only. Whoever places one writes the name beside it. scripts/faces.ts draws the files.
const MOODS = ["calm", "keen", "sure", "worried", "stunned", "gloating", "beaten"] as const;
export type Mood = (typeof MOODS)[number];

const fileOf = (part: number | Mood): string => `/faces/${part}.svg`;

interface FaceProps {
  /** From 0 to 23. */
  face: number;
  mood?: Mood;
  class?: string;
  /** It is fetched only if it comes into view. */
  isLazy?: boolean;
}

/** A round portrait that looks to the right. It is as wide as `--face`, or else about two lines of text. */
export const Face = ({ face, mood = "calm", class: extra = "", isLazy }: FaceProps) => (
  <span class={`face ${extra}`} data-mood={mood} aria-hidden="true">
    <img loading={isLazy ? "lazy" : undefined} src={fileOf(face)} alt="" draggable={false} />
    <img loading={isLazy ? "lazy" : undefined} src={fileOf(mood)} alt="" draggable={false} />
  </span>
);

/** Fetches every expression ahead, so that no face goes blank for a moment when its mood changes. */
export function fetchMoods(): void {
  for (const mood of MOODS) new Image().src = fileOf(mood);
}

/** A face's head and expression, once both can be drawn. */
export const loadFace = (face: number, mood: Mood = "calm"): Promise<HTMLImageElement[]> =>
  Promise.all(
    [face, mood].map(async (part) => {
      const image = Object.assign(new Image(), { src: fileOf(part) });
      await image.decode();
      return image;
    }),
  );

/** Draws what `loadFace` gave around the point `x`, `y`. It does not wait, so it can run inside the tap that shares. */
export function drawFace(
  pen: CanvasRenderingContext2D,
  layers: HTMLImageElement[],
  { x, y, radius }: { x: number; y: number; radius: number },
): void {
  pen.save();
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.clip();
  for (const layer of layers) pen.drawImage(layer, x - radius, y - radius, 2 * radius, 2 * radius);
  pen.restore();
}
