import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

/** Enough for the runtime's own files and a few tables. */
const ROOM_NEEDED = 256 * 1024;

export const WRITE_TEST = "write-test";

/** Writes a file and removes it again. Gives the system's error code, such as "ENOSPC", or null if all went well. */
export async function writeProblem(folder: string): Promise<string | null> {
  const file = join(folder, WRITE_TEST);
  try {
    await writeFile(file, new Uint8Array(ROOM_NEEDED));
    return null;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code ?? "unknown";
  } finally {
    await rm(file, { force: true }).catch(() => {});
  }
}

/** Tells whether the folder can be written to. However often it is asked, it tries at most once a second. */
export function healthCheck(folder: string): () => Promise<boolean> {
  let answer: Promise<boolean> | undefined;
  return () => {
    answer ??= writeProblem(folder).then((problem) => {
      setTimeout(() => (answer = undefined), 1000).unref();
      return problem === null;
    });
    return answer;
  };
}

const DATABASE = /^[\da-f]{64}\.sqlite$/;

/** A full disk leaves files of no bytes, and a database of one page holds only SQLite's header. */
const EMPTY_SIZES = [0, 4096];

const statOf = (file: string) => stat(file).catch(() => null);

/**
 * The runtime makes a database for every code that is looked up, and leaves an empty one when a table expires. This
 * removes those that hold nothing, in themselves or in their write-ahead log, and were last changed before `before`.
 */
export async function removeEmptyDatabases(data: string, before: number): Promise<void> {
  const folder = join(data, "do");
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  for (const name of names.filter((name) => DATABASE.test(basename(name)))) {
    const file = join(folder, name);
    const database = await statOf(file);
    if (!database || !EMPTY_SIZES.includes(database.size) || database.mtimeMs >= before) continue;
    const log = await statOf(`${file}-wal`);
    if (log && (log.size > 0 || log.mtimeMs >= before)) continue;
    // A file that cannot be removed does no harm, and is tried again next time.
    for (const end of ["-shm", "-wal", ""]) await rm(file + end, { force: true }).catch(() => {});
  }
}
