// How a backup has the running server hold still. It sends a byte to the folder's lock, and gets one back once the
// runtime has stopped. The runtime goes on when the backup hangs up, so one that is killed leaves nothing paused.
import { once } from "node:events";
import { connect, type Socket } from "node:net";

/** In milliseconds. After this the server hangs up and goes on, and the backup fails. */
const LONGEST_PAUSE = 10_000;

/** Answers the connections to a lock. `signal` reaches the runtime, and is false if that cannot be paused now. */
export function grantPauses(signal: (name: "SIGSTOP" | "SIGCONT") => boolean): (socket: Socket) => void {
  const pausers = new Set<Socket>();
  return (socket) => {
    const limit = setTimeout(() => socket.destroy(), LONGEST_PAUSE);
    socket.once("data", () => {
      if (!signal("SIGSTOP")) return void socket.destroy();
      pausers.add(socket);
      // Every byte is repeated, by which the backup checks that the pause has lasted.
      socket.on("data", (bytes) => socket.write(bytes)).write(".");
    });
    socket.once("close", () => {
      clearTimeout(limit);
      if (pausers.delete(socket) && pausers.size === 0) signal("SIGCONT");
    });
  };
}

async function isPaused(socket: Socket): Promise<boolean> {
  if (socket.destroyed) return false;
  socket.write(".");
  return Promise.race([once(socket, "data").then(() => true), once(socket, "close").then(() => false)]).catch(
    () => false,
  );
}

/** Runs `work` while the holders of these locks are paused. False if one of them was not, from its start to its end. */
export async function whilePaused(locks: string[], work: () => void): Promise<boolean> {
  const sockets = locks.map((lock) => connect(lock).on("error", () => {}));
  const arePaused = async () => (await Promise.all(sockets.map(isPaused))).every(Boolean);
  try {
    if (!(await arePaused())) return false;
    work();
    return await arePaused();
  } finally {
    for (const socket of sockets) socket.destroy();
  }
}
