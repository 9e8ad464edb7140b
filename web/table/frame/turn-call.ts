import type { Session } from "../../session/session.ts";
import { t } from "../../texts/index.ts";
import { nameIn } from "../../texts/sentences.ts";

/** The words that call a device to its turn. On a shared one they name the player. */
export const turnCall = ({ isShared, ownSeats, turn }: Session): string =>
  isShared.value ? t().status.turnOf(nameIn(ownSeats.value, turn.current.value?.cup.id ?? null)) : t().game.yourTurn;
