// The catalogue that every other language must match. A text that is missing there is a type error.

import { book } from "./en/book.ts";
import { coach } from "./en/coach.ts";
import { common } from "./en/common.ts";
import { count } from "./en/count.ts";
import { game } from "./en/game.ts";
import { hands } from "./en/hands.ts";
import { hints } from "./en/hints.ts";
import { home } from "./en/home.ts";
import { learn } from "./en/learn.ts";
import { lesson } from "./en/lesson.ts";
import { lobby } from "./en/lobby.ts";
import { presence } from "./en/presence.ts";
import { replay } from "./en/replay.ts";
import { room } from "./en/room.ts";
import { rules } from "./en/rules.ts";
import { scores } from "./en/scores.ts";
import { status } from "./en/status.ts";
import { talk } from "./en/talk.ts";

export const en = {
  book,
  coach,
  common,
  count,
  game,
  hands,
  hints,
  home,
  learn,
  lesson,
  lobby,
  presence,
  replay,
  room,
  rules,
  scores,
  status,
  talk,
};
