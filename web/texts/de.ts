import { book } from "./de/book.ts";
import { coach } from "./de/coach.ts";
import { common } from "./de/common.ts";
import { count } from "./de/count.ts";
import { game } from "./de/game.ts";
import { hands } from "./de/hands.ts";
import { hints } from "./de/hints.ts";
import { home } from "./de/home.ts";
import { learn } from "./de/learn.ts";
import { lesson } from "./de/lesson.ts";
import { lobby } from "./de/lobby.ts";
import { presence } from "./de/presence.ts";
import { replay } from "./de/replay.ts";
import { room } from "./de/room.ts";
import { rules } from "./de/rules.ts";
import { scores } from "./de/scores.ts";
import { status } from "./de/status.ts";
import { talk } from "./de/talk.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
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
