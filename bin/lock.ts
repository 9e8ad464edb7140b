// Keeps two servers off one data folder. The lock is a listening socket, since the system closes that however its
// process ends: a lock that a kill left behind answers nobody, and is removed at once.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";

const LOCK_FILE = /^server-[\da-f]{8}\.lock$/;

async function listenAt(path: string): Promise<void> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), "listening");
  process.on("exit", () => server.close());
}

async function isAnswered(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    // Any other failure, such as the lock being another user's, may hide a live server.
    return !["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}

/** Each server listens first and looks for others afterwards, so two that start together cannot both miss the other. */
async function lockWithSocketFile(): Promise<boolean> {
  const own = `server-${randomUUID().slice(0, 8)}.lock`;
  await listenAt(own);
  for (const other of readdirSync(".").filter((name) => LOCK_FILE.test(name) && name !== own)) {
    if (await isAnswered(other)) return false;
    rmSync(other, { force: true });
  }
  return true;
}

/** Windows has no socket files, but lets only one process hold a pipe of a given name. */
async function lockWithNamedPipe(): Promise<boolean> {
  const folder = createHash("sha256").update(realpathSync.native(".")).digest("hex");
  try {
    await listenAt(`\\\\.\\pipe\\schocken-${folder}`);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
}

/**
 * Locks the working directory until this process ends. False if another server has it. It takes no path because a
 * socket's path may have only about 100 bytes, and a relative one is always short enough.
 */
export const lockWorkingDirectory = (): Promise<boolean> =>
  process.platform === "win32" ? lockWithNamedPipe() : lockWithSocketFile();
