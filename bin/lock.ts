// Keeps two servers off one data folder. The lock is a listening socket, since the system closes that however its
// process ends: a lock that a kill left behind answers nobody, and is removed at once. A backup reaches the running
// server through the same socket.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";

export const LOCK_FILE = /^server-[\da-f]{8}\.lock$/;

type OnConnection = (socket: Socket) => void;

async function listenAt(path: string, onConnection: OnConnection): Promise<void> {
  const server = createServer((socket) => onConnection(socket.on("error", () => {}))).unref();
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

/** Each process listens first and looks for others afterwards, so two that start together cannot both miss the other. */
async function lockWithSocketFile(onConnection: OnConnection): Promise<string[]> {
  const own = `server-${randomUUID().slice(0, 8)}.lock`;
  await listenAt(own, onConnection);
  const holders: string[] = [];
  for (const other of readdirSync(".").filter((name) => LOCK_FILE.test(name) && name !== own)) {
    if (await isAnswered(other)) holders.push(other);
    else rmSync(other, { force: true });
  }
  return holders;
}

/** Windows has no socket files, but lets only one process hold a pipe of a given name. */
async function lockWithNamedPipe(onConnection: OnConnection): Promise<string[]> {
  const folder = createHash("sha256").update(realpathSync.native(".")).digest("hex");
  const pipe = `\\\\.\\pipe\\schocken-${folder}`;
  try {
    await listenAt(pipe, onConnection);
    return [];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return [pipe];
    throw error;
  }
}

/**
 * Locks the working directory until this process ends. Gives the sockets of those who have it already, so it is ours
 * if there are none. It takes no path because a socket's path may have only about 100 bytes, and a relative one is
 * always short enough.
 */
export const lockWorkingDirectory = (onConnection: OnConnection): Promise<string[]> =>
  process.platform === "win32" ? lockWithNamedPipe(onConnection) : lockWithSocketFile(onConnection);
