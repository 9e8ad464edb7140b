// The runtime answers pings by itself, so behind the `schocken` command it is the front that limits them.
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Sender, WebSocket } from "ws";
import { FLOOD_CLOSE_FRAME, floodGate } from "../../bin/flood.ts";
import { Client, openTable, startServer } from "../support/client.js";

describe("the gate", () => {
  const RATE = { perSecond: 2, burst: 3 };
  const frame = (bytes) => Buffer.concat(Sender.frame(Buffer.alloc(bytes, 0xff), { fin: true, opcode: 2, mask: true }));

  test.for([1, 2, 3, 5, 13, 1000, 1_000_000])("counts frames of every length in chunks of %i bytes", async (size) => {
    const frames = [0, 125, 126, 4, 65_536, 4, 300, 4, 4].map(frame);
    const stream = Buffer.concat(frames);
    const gate = floodGate(RATE, () => 0);
    const passed = [];
    gate.on("data", (chunk) => passed.push(chunk));
    for (let at = 0; at < stream.length; at += size) gate.write(stream.subarray(at, at + size));
    await once(gate.end(), "end");
    expect(Buffer.concat(passed).equals(Buffer.concat([...frames.slice(0, 7), FLOOD_CLOSE_FRAME]))).toBe(true);
  });

  test("lets a sender go on at the rate, and saves nothing up during a silence", async () => {
    let now = 0;
    const gate = floodGate(RATE, () => now);
    for (; now < 50_000; now += 500) gate.write(frame(4));
    now += 3_600_000;
    for (let sent = 0; sent < 20; sent++) gate.write(frame(4));
    expect(await buffer(gate.end())).toHaveLength((100 + 7) * frame(4).length + FLOOD_CLOSE_FRAME.length);
  });
});

describe("behind the front", () => {
  let limited;
  let unlimited;
  beforeAll(async () => {
    [limited, unlimited] = await Promise.all([startServer(), startServer({ vars: { RATE_LIMITS: "off" } })]);
  });
  afterAll(() => Promise.all([limited.stop(), unlimited.stop()]));

  const sitDown = async ({ origin }) => Client.join(origin, await openTable(origin), { name: "Anna" });

  const FLOODS = [
    ["pings", (socket) => socket.send("ping")],
    ["the WebSocket protocol's own pings", (socket) => socket.ping()],
    ["messages", (socket) => socket.send('{"t":"sync"}')],
  ];

  test.concurrent.for(FLOODS)("a flood of %s is cut off with 1008, read or not", async ([, send], { expect }) => {
    const anna = await sitDown(limited);
    const { socket } = await Client.join(limited.origin, anna.view.code, { name: "Ben" });
    let answers = 0;
    socket
      .on("message", () => answers++)
      .on("pong", () => answers++)
      .pause();
    for (let sent = 0; sent < 5000; sent++) send(socket);
    const { seats } = await anna.until((view) => view.seats[1]?.connected === false);
    expect(seats[0].connected).toBe(true);
    socket.resume();
    expect((await once(socket, "close"))[0]).toBe(1008);
    expect(answers).toBeGreaterThan(0);
    expect(answers).toBeLessThan(500);
    anna.close();
  });

  // If the front hangs up while bytes are still arriving, the system resets the connection and the close frame is lost.
  test.concurrent.for(FLOODS)("whoever goes on sending %s after that still gets 1008", async ([, send], { expect }) => {
    const anna = await sitDown(limited);
    const { socket } = await Client.join(limited.origin, anna.view.code, { name: "Ben" });
    const closed = once(socket, "close");
    socket.pause();
    const sendSome = async () => {
      for (let sent = 0; sent < 100; sent++) send(socket);
      await sleep(5);
    };
    while (anna.view.seats[1]?.connected !== false) await sendSome();
    for (let rounds = 0; rounds < 20; rounds++) await sendSome();
    expect(socket.readyState).toBe(WebSocket.OPEN);
    socket.resume();
    expect((await closed)[0]).toBe(1008);
    anna.close();
  });

  test("without limits, every ping is answered", async () => {
    const { socket } = await sitDown(unlimited);
    let pongs = 0;
    socket.on("message", (data) => String(data) === "pong" && ++pongs === 1000 && socket.close(1000));
    for (let sent = 0; sent < 1000; sent++) socket.send("ping");
    expect([(await once(socket, "close"))[0], pongs]).toEqual([1000, 1000]);
  });

  test("without limits, a socket that never reads is hung up on, so that its answers cannot pile up", async () => {
    const address = `${unlimited.origin.replace("http", "ws")}/api/tables/${await openTable(unlimited.origin)}/ws`;
    const socket = new WebSocket(address, { perMessageDeflate: false }).on("error", () => {});
    await once(socket, "open");
    socket.pause();
    socket.send(JSON.stringify({ t: "hello", v: 1, token: "a token that never reads" }));
    // Pongs alone would take a million pings to fill the system's buffers, so it asks for views too.
    for (let rounds = 0; rounds < 3000 && socket.readyState === WebSocket.OPEN; rounds++) {
      for (let sent = 0; sent < 100; sent++) socket.send(sent % 10 ? '{"t":"sync"}' : "ping");
      await sleep(10);
    }
    expect(socket.readyState).not.toBe(WebSocket.OPEN);
    socket.terminate();
  });
});
