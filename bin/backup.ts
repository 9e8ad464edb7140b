// Copies a data folder as it was at one moment, which SQLite opens just as it opens the folder after a crash.
// One moment for all files matters, because a tournament and its tables acknowledge each other's messages.
import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { WRITE_TEST } from "./data-folder.ts";
import { LOCK_FILE } from "./lock.ts";
import { whilePaused } from "./pause.ts";

/** In milliseconds. Some file systems keep the time of a change no more exactly than this. */
const CLOCK_STEP = 2000;

/** SQLite makes its -shm files anew from the write-ahead logs. */
const isData = (name: string): boolean => !LOCK_FILE.test(name) && name !== WRITE_TEST && !name.endsWith("-shm");

/** For each file that has been copied, when it had last changed. Null if it may have changed again at that same time. */
type Copied = Map<string, number | null>;

/** Brings the copy of the working directory up to date. */
function copyChanges(to: string, before: Copied): Copied {
  const copied: Copied = new Map();
  for (const name of readdirSync(".", { recursive: true, encoding: "utf8" }).filter(isData)) {
    const isSettledBefore = Date.now() - CLOCK_STEP;
    try {
      const file = statSync(name);
      if (!file.isFile()) continue;
      if (before.get(name) !== file.mtimeMs) {
        mkdirSync(dirname(join(to, name)), { recursive: true });
        copyFileSync(name, join(to, name));
      }
      copied.set(name, file.mtimeMs < isSettledBefore ? file.mtimeMs : null);
    } catch (error) {
      // The runtime removes a log when it closes a database, and the server removes empty databases.
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }
  for (const name of before.keys()) if (!copied.has(name)) rmSync(join(to, name));
  return copied;
}

/**
 * Copies the working directory into the empty folder `to`, or leaves that empty and gives false if a server would not
 * pause. Most is copied while the games go on. The holders of `locks` pause only for what has changed meanwhile.
 */
export async function backUp(to: string, locks: string[]): Promise<boolean> {
  const unfinished = join(to, "unfinished");
  mkdirSync(unfinished);
  try {
    // The second pass leaves little for the pause, however long the first has taken.
    const copied = copyChanges(unfinished, copyChanges(unfinished, new Map()));
    if (!(await whilePaused(locks, () => copyChanges(unfinished, copied)))) return false;
    for (const name of readdirSync(unfinished)) renameSync(join(unfinished, name), join(to, name));
    return true;
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
}
