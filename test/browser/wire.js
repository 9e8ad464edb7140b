// A loopback relay between a page and the server, whose WebSockets can die the way a phone's do: without a word.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sitDown } from "./pub.js";

export async function wireTo(origin) {
  const links = new Set();
  let isDown = false;

  const freeze = (link) => {
    link.held ??= [];
  };
  function cut() {
    for (const { page, table } of links) for (const socket of [page, table]) socket.destroy();
    links.clear();
  }
  const server = createServer((page) => {
    const table = connect(Number(new URL(origin).port), "127.0.0.1");
    const link = { page, table };
    const pass = (action) => (link.held ? link.held.push(action) : action());
    links.add(link);
    page.once("data", (first) => {
      link.isSocket = /^upgrade: websocket/im.test(first);
      if (link.isSocket && isDown) freeze(link);
    });
    for (const [from, to] of [
      [page, table],
      [table, page],
    ]) {
      from.on("data", (data) => pass(() => to.write(data)));
      from.on("close", () => pass(() => to.end())).on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** The open sockets go silent in both directions. With `down`, so does every new one. */
    freeze({ down = false } = {}) {
      isDown = down;
      for (const link of links) if (link.isSocket) freeze(link);
    },
    /** Whatever was held arrives after all, closes included. */
    thaw() {
      isDown = false;
      for (const link of links) {
        const { held = [] } = link;
        link.held = undefined;
        for (const action of held) action();
      }
    },
    /** Every connection breaks, and both ends know it. */
    cut,
    close() {
      server.close();
      cut();
    },
  };
}

/** A guest whose page reaches the table through a wire. */
export async function behindWire(pub, name, options) {
  const wire = await wireTo(pub.origin);
  pub.clients.push(wire);
  const page = await pub.phone(options);
  await sitDown(page, `${wire.origin}/t/${pub.code}`, name);
  return { page, wire };
}
