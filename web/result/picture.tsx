// The result screen once more, as a picture to share.
import type { Face } from "../../shared/rules/index.ts";
import { resultTexts } from "../texts/result.ts";
import { facePath } from "../ui/pieces/dice.tsx";
import { drawFace } from "../ui/pieces/face.tsx";
import { glow, INKS, MIDDLE, newPicture, type Pen, write } from "../ui/share/drawing.ts";
import { PictureButton, type PictureButtonProps, type Portrait } from "../ui/share/picture-button.tsx";
import type { Outcome } from "./outcome.ts";

const HEIGHT = 1350;
const DIE = 104;

function drawTable(pen: Pen): void {
  pen.save();
  pen.beginPath();
  pen.ellipse(MIDDLE, 830, 680, 400, 0, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: glow(pen, MIDDLE, 620, 760, "#a8672f", "#3a1d0b"), strokeStyle: "#4a2a13" });
  pen.lineWidth = 36;
  pen.stroke();
  pen.fill();
  pen.clip();
  pen.fillStyle = "rgb(30 12 2 / 0.4)";
  for (let plank = 90; plank < 2 * MIDDLE; plank += 180) pen.fillRect(plank, 0, 3, HEIGHT);
  pen.restore();
}

function drawSitter(pen: Pen, portrait: Portrait, place: { x: number; y: number; radius: number }, ring: string): void {
  pen.beginPath();
  pen.arc(place.x, place.y, place.radius * 1.06, 0, 2 * Math.PI);
  pen.fillStyle = ring;
  pen.fill();
  drawFace(pen, portrait, place);
}

function drawHand(pen: Pen, dice: Face[], middle: number, top: number): void {
  for (const [at, face] of dice.entries()) {
    pen.setTransform(DIE / 100, 0, 0, DIE / 100, middle + (at - 1) * (DIE + 10) - DIE / 2, top);
    pen.fillStyle = face === 1 ? "#c0281f" : "#1c110a";
    pen.fillRect(10, 10, 80, 80);
    pen.fillStyle = "#f8f0dc";
    pen.fill(new Path2D(facePath(face)), "evenodd");
  }
  pen.resetTransform();
}

function draw({ headline, story, others, hands }: Outcome, link: string, [beaten = [], ...safe]: Portrait[]): Pen {
  const pen = newPicture(HEIGHT, link);
  drawTable(pen);
  pen.fillStyle = glow(pen, MIDDLE, 420, 330, "rgb(255 214 130 / 0.75)", "rgb(255 214 130 / 0)");
  pen.fillRect(0, 0, 2 * MIDDLE, 800);
  write(pen, headline, { y: 130, size: 88, family: "serif", mostLines: 2 });
  drawSitter(pen, beaten, { x: MIDDLE, y: 420, radius: 160 }, INKS.worst);

  for (const [nth, { name, dice, isLoser }] of hands.entries()) {
    const x = MIDDLE + (nth - (hands.length - 1) / 2) * 540;
    drawHand(pen, dice, x, 620);
    write(pen, name, { x, y: 756, size: 32, width: 340, ink: isLoser ? "#ffd2cc" : INKS.cream });
  }
  if (hands.length > 1) write(pen, resultTexts().against, { y: 672, size: 36, width: 170 });
  write(pen, story, { y: 866, size: 48, mostLines: 2 });

  const step = Math.min(260, 1020 / others.length);
  for (const [nth, { name }] of others.entries()) {
    const x = MIDDLE + (nth - (others.length - 1) / 2) * step;
    const radius = Math.min(72, step * 0.4);
    const y = 1058 - ((x - MIDDLE) / 90) ** 2;
    drawSitter(pen, safe[nth] ?? [], { x, y, radius }, "#1a0d05");
    write(pen, name, { x, y: y + radius + 42, size: Math.min(32, radius / 2), width: step - 10, mostLines: 2 });
  }
  return pen;
}

type ShareOutcomeProps = Pick<PictureButtonProps, "look" | "tell" | "children"> & { outcome: Outcome; link: string };

export const ShareOutcome = ({ outcome, link, ...button }: ShareOutcomeProps) => (
  <PictureButton
    {...button}
    faces={[outcome.loser, ...outcome.others]}
    draw={(portraits) => draw(outcome, link, portraits)}
    caption={() => `${outcome.headline}. ${outcome.story} ${link}`}
  />
);
