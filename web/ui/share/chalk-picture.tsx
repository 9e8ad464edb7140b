// A list on a slate, as a picture to share.
import { drawSlate, INKS, newPicture, type Pen, SLATE, write } from "./drawing.ts";
import { PictureButton, type PictureButtonProps } from "./picture-button.tsx";

export interface ChalkPicture {
  title: string;
  subtitle?: string;
  /** The first cell of a line stands at the left, and the others in columns at the right. */
  lines: string[][];
  heading?: string[];
  link: string;
}

const LINE = 84;

function drawLine(pen: Pen, [first = "", ...others]: string[], y: number, ink: string): void {
  const [left, right] = [SLATE.left + 50, SLATE.left + SLATE.width - 50];
  const column = others.length > 1 ? 170 : 400;
  const chalk = { y, ink, size: 68, family: "chalk" } as const;
  write(pen, first, { ...chalk, x: left, align: "left", width: right - left - others.length * column });
  for (const [back, cell] of others.toReversed().entries()) {
    write(pen, cell, { ...chalk, x: right - back * column, align: "right", width: column - 16 });
  }
}

function draw({ title, subtitle = "", heading, lines, link }: ChalkPicture): Pen {
  const rows = heading ? [heading, ...lines] : lines;
  const top = subtitle ? 290 : 230;
  const slateHeight = rows.length * LINE + 80;
  const pen = newPicture(top + slateHeight + 140, link);
  write(pen, title, { y: 120, size: 76, family: "serif", ink: INKS.gold });
  write(pen, subtitle, { y: 210, size: 68, family: "chalk" });
  drawSlate(pen, top, slateHeight);
  for (const [nth, cells] of rows.entries()) {
    drawLine(pen, cells, top + 82 + nth * LINE, cells === heading ? INKS.gold : INKS.chalk);
  }
  return pen;
}

type SharePictureProps = Omit<PictureButtonProps, "draw" | "caption" | "faces"> & { picture: () => ChalkPicture };

export const SharePicture = ({ picture, ...button }: SharePictureProps) => (
  <PictureButton {...button} draw={() => draw(picture())} caption={() => `${picture().title} ${picture().link}`} />
);
