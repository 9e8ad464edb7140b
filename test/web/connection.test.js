// The page's connection on a clock that the test moves, so that an hour of outage takes no time.
import { afterEach, expect, test, vi } from "vitest";
import { CHOICES, PRESETS, withDefaults } from "../../shared/rules/index.ts";
import { RELEASE } from "../../shared/wire/message.ts";
import { WAITS } from "../../web/browser/device.ts";
import { createConnection } from "../../web/net/connection.ts";
import { replyTo } from "../../web/net/requests.ts";
import { seeded } from "../support/games.js";
import { manualClock } from "../support/session.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** How a server treats each text that reaches it. It gives the answers. */
const healthy =
  (release = RELEASE) =>
  ({ t, ref }) =>
    t === "hello" ? [{ t: "welcome", release }, { t: "table" }, { t: "done", ref }] : [{ t: "done", ref, result: t }];

/** A page whose server is down until `page.server` is set. `requests` has the time of everything that is billed. */
function openPage({ server, seed = 1 } = {}) {
  const clock = manualClock();
  const events = new EventTarget();
  const page = { clock, server, requests: [], sockets: [], pings: 0, received: [] };
  vi.spyOn(Math, "random").mockImplementation(seeded(seed));
  vi.stubGlobal("location", new URL("http://127.0.0.1"));
  vi.stubGlobal("document", events);
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal(
    "WebSocket",
    class {
      OPEN = 1;
      constructor() {
        page.requests.push(clock.now);
        page.sockets.push(this);
        clock.schedule(0, () => {
          if (!page.server) return this.onclose?.({ code: 1006 });
          this.readyState = this.OPEN;
          this.onopen?.();
        });
      }
      send(text) {
        if (text === "ping") page.pings++;
        else page.requests.push(clock.now);
        if (this.isDead) return;
        const answers = text === "ping" ? ["pong"] : page.server(JSON.parse(text)).map((each) => JSON.stringify(each));
        for (const data of answers) clock.schedule(0, () => this.onmessage?.({ data }));
      }
      close() {}
    },
  );
  page.connection = createConnection({
    path: "/ws",
    waits: WAITS,
    schedule: clock.schedule,
    hello: async () => ({ t: "hello" }),
    timeOfView: ({ t }) => (t === "table" ? clock.now : undefined),
    async lookUp() {
      page.requests.push(clock.now);
      return { ok: false, trouble: "server" };
    },
    received: ({ t }) => page.received.push(t),
  });
  page.connection.open();
  page.status = () => page.connection.status.value;
  /** In steps, between which promises settle. */
  page.pass = async (time) => {
    for (let left = time; left > 0; left -= 100) {
      clock.pass(Math.min(left, 100));
      await null;
    }
  };
  page.fire = (type) => {
    events.dispatchEvent(new Event(type));
    return page.pass(200);
  };
  return page;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const OUTAGES = {
  "refuses sockets": undefined,
  "refuses every hello": ({ ref }) => [{ t: "error", code: "server_error", ref }],
  "runs an earlier release": healthy(RELEASE - 1),
};

test.each(Object.keys(OUTAGES))("a server that %s is tried about once a minute", async (outage) => {
  const page = openPage({ server: OUTAGES[outage] });
  await page.pass(2 * HOUR);
  const inSecondHour = page.requests.filter((at) => at > HOUR).length;
  // A table of an earlier release shows itself only to a socket and a hello.
  const each = outage === "runs an earlier release" ? 2 : 1;
  expect(inSecondHour / each).toBeGreaterThan(50);
  expect(inSecondHour / each).toBeLessThan(70);

  page.server = healthy();
  await page.pass(1.3 * MINUTE);
  expect(page.status()).toEqual({ t: "live" });
});

test("the first tries are quick, and two phones that failed together try at different times", async () => {
  const times = [];
  for (const seed of [1, 2]) {
    const page = openPage({ seed });
    await page.pass(5000);
    expect(page.sockets.length).toBeGreaterThanOrEqual(7);
    await page.pass(HOUR);
    times.push(page.requests.at(-1));
  }
  expect(Math.abs(times[0] - times[1])).toBeGreaterThan(1000);
});

test.each(["pointerdown", "keydown", "visibilitychange", "online"])(
  "after a long outage, %s tries at once",
  async (type) => {
    const page = openPage();
    await page.pass(HOUR);
    expect(page.status()).toEqual({ t: "connecting", why: "server" });
    page.server = healthy();
    await page.fire(type);
    expect(page.status()).toEqual({ t: "live" });
  },
);

test("a socket that keeps closing right after its view backs off too", async () => {
  const page = openPage({ server: healthy() });
  page.connection.status.subscribe(({ t }) => {
    if (t === "live") page.clock.schedule(100, () => page.sockets.at(-1).onclose({ code: 1011 }));
  });
  await page.pass(HOUR);
  expect(page.sockets.length).toBeLessThan(90);
});

test("on waking, a ping keeps a healthy socket and has a dead one replaced within a second", async () => {
  const page = openPage({ server: healthy() });
  await page.pass(1000);
  await page.fire("visibilitychange");
  await page.pass(10_000);
  expect([page.sockets.length, page.pings, page.requests.length]).toEqual([1, 1, 2]);

  page.sockets[0].isDead = true;
  await page.fire("visibilitychange");
  await page.pass(800);
  expect([page.sockets.length, page.status().t]).toEqual([2, "live"]);
});

test("each message gets its own reply, and a refusal without a ref is nobody's", async () => {
  const page = openPage({ server: healthy() });
  const request = (t) => replyTo((onReply) => page.connection.send({ t }, onReply));
  expect(await request("early")).toEqual({ t: "lost", wasNotSent: true });
  await page.pass(200);

  page.server = (message) => (message.t === "unanswered" ? [{ t: "error", code: "not_now" }] : healthy()(message));
  const replies = [request("unanswered"), request("answered")];
  await page.pass(MINUTE);
  page.sockets[0].onclose({ code: 1012 });
  expect(await Promise.all(replies)).toEqual([{ t: "lost" }, { t: "done", result: "answered" }]);
  expect(page.received).toEqual(["welcome", "table", "error"]);
});

test("a page that is behind takes nothing from the server, and tries no more", async () => {
  const page = openPage({ server: healthy(RELEASE + 1) });
  await page.pass(10 * MINUTE);
  await page.fire("pointerdown");
  expect([page.status(), page.received, page.sockets.length]).toEqual([{ t: "ended", why: "pageBehind" }, [], 1]);
});

test("a new option or value in the rules comes with a new release, since an older page would rank hands wrongly", () => {
  const count = Object.keys(withDefaults(PRESETS.arena)).length + Object.values(CHOICES).flat().length;
  expect({ release: RELEASE, count }).toEqual({ release: 4, count: 41 });
});
