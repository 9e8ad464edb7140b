// The client of our table, and of the floor, which speaks just enough of the same protocol.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { openTable } from "../../support/client.js";
import { connect, inBatches, nextFrame, SEATS } from "./sockets.js";

export const NAMES = ["Anna", "Bernd", "Clara", "Dieter"];
/** The longest timer, so that none runs out while another contestant is measured. */
export const SETTINGS = { turnSeconds: 300 };

async function join(origin, code, hello) {
  const socket = connect(`${origin}/api/tables/${code}/ws`);
  await once(socket, "open");
  socket.send(JSON.stringify({ t: "hello", v: 1, token: randomUUID(), ...hello }));
  const [welcome] = await Promise.all([nextFrame(socket), nextFrame(socket, (frame) => frame.includes('"seats"'))]);
  return { socket, id: JSON.parse(welcome).you };
}

export async function openOurs(origin, watcherCount, sitting) {
  const code = await openTable(origin, SETTINGS);
  const seats = new Map();
  for (const name of NAMES.slice(0, SEATS)) {
    const { id, socket } = await join(origin, code, { name });
    seats.set(id, socket);
    const pings = setInterval(() => socket.send("ping"), 20_000);
    socket.on("close", () => clearInterval(pings));
    socket.on("message", (frame) => {
      if (frame.length === "pong".length) return;
      const message = JSON.parse(frame);
      if (message.t === "error") throw new Error(`the table refused: ${message.message}`);
      sitting.seatSaw(message.game, frame.length);
    });
  }
  const watchers = await inBatches(watcherCount, () => join(origin, code, { watch: true }));
  for (const { socket } of watchers) socket.on("message", () => sitting.watcherSaw());
  const [host] = seats.values();
  return {
    start: () => host.send('{"t":"start"}'),
    move: (player, move) => seats.get(player).send(JSON.stringify(move)),
  };
}
