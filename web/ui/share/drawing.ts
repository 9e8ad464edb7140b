// What every picture to share is drawn with. Sizes are in pixels of the picture.

export type Pen = CanvasRenderingContext2D;

const WIDTH = 1080;
export const MIDDLE = WIDTH / 2;

export const INKS = { cream: "#f8edd6", gold: "#ffd76e", chalk: "#eef1ea", worst: "#ff8f85" };

const FAMILIES = { serif: "Vollkorn, Georgia, serif", chalk: "Caveat, cursive", sans: "system-ui, Roboto, sans-serif" };
const fontOf = (family: keyof typeof FAMILIES, size: number) => `600 ${size}px ${FAMILIES[family]}`;

/** A canvas draws with whatever font is there already, so this is called well before the tap. */
export const loadFonts = () =>
  Promise.allSettled([fontOf("serif", 16), fontOf("chalk", 16)].map((font) => document.fonts.load(font)));

interface Writing {
  x?: number;
  /** The middle of the text, however many lines it has. */
  y: number;
  size: number;
  family?: keyof typeof FAMILIES;
  ink?: string;
  align?: CanvasTextAlign;
  width?: number;
  mostLines?: number;
}

function wrapped(pen: Pen, text: string, width: number): string[] {
  const lines = [""];
  for (const word of text.match(/[^ -]*[ -]?/g) ?? []) {
    const longer = lines.at(-1) + word;
    if (lines.at(-1) && pen.measureText(longer.trim()).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trim());
}

/** Writes a whole text, in smaller letters if it would not fit its lines. */
export function write(pen: Pen, text: string, writing: Writing): void {
  const { x = MIDDLE, y, size, family = "sans", ink = INKS.cream, align = "center" } = writing;
  const { width = WIDTH - 140, mostLines = 1 } = writing;
  Object.assign(pen, { font: fontOf(family, size), fillStyle: ink, textAlign: align, textBaseline: "middle" });
  const lines = wrapped(pen, text, width);
  const fits = lines.length <= mostLines && lines.every((line) => pen.measureText(line).width <= width);
  if (!fits && size > 16) {
    write(pen, text, { ...writing, size: size - 2 });
    return;
  }
  for (const [nth, line] of lines.entries())
    pen.fillText(line, x, y + (nth - (lines.length - 1) / 2) * size * 1.2, width);
}

export function glow(pen: Pen, x: number, y: number, radius: number, inner: string, outer: string): CanvasGradient {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, inner);
  gradient.addColorStop(1, outer);
  return gradient;
}

/** The pub's wall, with the way to the table written at the bottom. */
export function newPicture(height: number, link: string): Pen {
  const pen = Object.assign(document.createElement("canvas"), { width: WIDTH, height }).getContext("2d") as Pen;
  pen.fillStyle = glow(pen, MIDDLE, height * 0.25, Math.max(WIDTH, height) * 0.8, "#2b463a", "#0a110e");
  pen.fillRect(0, 0, WIDTH, height);
  write(pen, `Schocken · ${link.replace(/^https?:\/\//, "")}`, { y: height - 56, size: 36, ink: INKS.gold });
  return pen;
}

export const SLATE = { left: 70, width: WIDTH - 140 };

export function drawSlate(pen: Pen, top: number, height: number): void {
  Object.assign(pen, { fillStyle: "#212a28", strokeStyle: "#a5723a", lineWidth: 22, lineJoin: "round" });
  pen.fillRect(SLATE.left, top, SLATE.width, height);
  pen.strokeRect(SLATE.left, top, SLATE.width, height);
}
