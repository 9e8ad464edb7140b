// The evening's titles on the slate, and their picture to share.
import type { TableView } from "../../../shared/protocol.ts";
import { linkTo } from "../../browser/router.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { listOf } from "../../texts/names.ts";
import { drawFace, Face, type Mood } from "../../ui/pieces/face.tsx";
import { drawSlate, INKS, newPicture, type Pen, SLATE, write } from "../../ui/share/drawing.ts";
import { PictureButton, type Portrait } from "../../ui/share/picture-button.tsx";
import { type Title, titlesOf } from "./titles.ts";

const MOODS: Record<Title<unknown>["kind"], Mood> = {
  unluckiest: "beaten",
  unscathed: "sure",
  shockOuts: "gloating",
  escapes: "stunned",
  stayer: "calm",
};

const awardsAt = ({ slate }: TableView) =>
  titlesOf(slate).map(({ kind, holders, tonight }) => ({
    title: t().scores.titles[kind].name,
    reason: t().scores.titles[kind].reason(tonight),
    names: listOf(holders.map(({ name }) => name)),
    faces: holders.map(({ face }) => ({ face, mood: MOODS[kind] })),
  }));
type Award = ReturnType<typeof awardsAt>[number];

const ROW = 230;

/** `portraits` are those of all awards, one after the other. */
function draw(awards: Award[], portraits: Portrait[], heading: string, link: string): Pen {
  const [top, height] = [230, awards.length * ROW + 60];
  const pen = newPicture(top + height + 140, link);
  write(pen, heading, { y: 120, size: 84, family: "serif", mostLines: 1 });
  drawSlate(pen, top, height);
  const waiting = [...portraits];
  for (const [nth, { title, reason, names, faces }] of awards.entries()) {
    const y = top + 30 + (nth + 0.5) * ROW;
    for (const at of faces.keys()) {
      const shift = (at - (faces.length - 1) / 2) * 2;
      const radius = faces.length > 1 ? 66 : 94;
      drawFace(pen, waiting.shift() ?? [], { x: SLATE.left + 150 + shift * 52, y: y + shift * 30, radius });
    }
    const column = { x: SLATE.left + 300, align: "left", width: SLATE.width - 340 } as const;
    write(pen, title, { ...column, y: y - 62, size: 78, family: "chalk", ink: INKS.gold });
    write(pen, names, { ...column, y: y + 10, size: 50 });
    write(pen, reason, { ...column, y: y + 66, size: 50, family: "chalk", ink: INKS.chalk });
  }
  return pen;
}

export function Evening({ table }: { table: TableView }) {
  const words = t().scores;
  const { can, showToast } = useSession();
  const awards = awardsAt(table);
  if (awards.length === 0) return null;
  const link = can.invite ? linkTo(table.code) : location.origin;
  const summary = awards.map(({ title, names }) => `${title}: ${names}\n`).join("");
  return (
    <>
      <ul class="slate titles" aria-label={words.tonightsTitles}>
        {awards.map(({ title, reason, names, faces }) => (
          <li key={title}>
            {faces.map((face, at) => (
              <Face key={at} {...face} />
            ))}
            <p>
              <b>{title}</b> {names} · {reason}
            </p>
          </li>
        ))}
      </ul>
      <PictureButton
        look="small"
        faces={awards.flatMap(({ faces }) => faces)}
        draw={(portraits) => draw(awards, portraits, table.title ?? words.tonightsTitles, link)}
        caption={() => summary + link}
        tell={showToast}
      >
        {words.shareTitles}
      </PictureButton>
    </>
  );
}
