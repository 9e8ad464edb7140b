// The bar within reach of the thumb: one line, the seconds left, and the buttons.
import type { ComponentChildren } from "preact";
import type { TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import type { Picture } from "../session/show/picture.ts";
import { useRoom, useSheetOpener } from "../table/context.ts";
import { TurnTimer } from "../table/countdown.tsx";
import type { Cast } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { asSentence, nameIn } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { Actions } from "./actions.tsx";
import { type Status, statusOf } from "./status.ts";

interface TrayProps {
  table: TableView;
  cast: Cast;
  picture: Picture;
  coach: ComponentChildren;
  hint: ComponentChildren;
}

/** A line of more letters than this is set smaller, so that the tray keeps its height. A face beside it leaves less room. */
const LONG_LINE = { alone: 52, besideFace: 42 };

export function Tray({ table, cast, picture, coach, hint }: TrayProps) {
  const { turn, talk, isShared, playsFor } = useSession();
  const { isTelevision } = useRoom();
  const open = useSheetOpener();
  const { headline, detail, isOfCount }: Status = talk.aim.value
    ? { headline: t().talk.aimedAt(nameIn(cast.players, talk.aim.value)), detail: "" }
    : statusOf(cast, table, picture, playsFor);
  const hasCoach = table.coach && cast.players.some(({ id }) => playsFor(id));
  /** On a phone that is passed round: who should be holding it. */
  const holder = isShared.value && table.match?.players.find(({ id }) => id === picture.turn && playsFor(id));
  return (
    <section class={turn.isShown.value ? "tray called" : "tray"} aria-labelledby="status">
      <div class={picture.turn === null && picture.verdict ? "status counted" : "status"}>
        {holder && <Face key={holder.id} face={holder.face} mood="keen" class="mover" />}
        <p
          id="status"
          class={headline.length + detail.length > LONG_LINE[holder ? "besideFace" : "alone"] ? "long" : ""}
        >
          <b key={headline} class={picture.moment === "roll" && playsFor(picture.turn) ? "after-landing" : ""}>
            {asSentence(headline)}
          </b>{" "}
          <span>{detail}</span>
        </p>
        {isOfCount && !isTelevision && (
          <Button look="link" class="why" onClick={open("count")}>
            {t().count.why}
          </Button>
        )}
        <TurnTimer />
        {hasCoach && coach}
        {hint}
      </div>
      {!isTelevision && <Actions table={table} picture={picture} />}
    </section>
  );
}
