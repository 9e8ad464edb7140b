import { expect, test } from "vitest";
import { WAITS } from "../../web/browser/device.ts";
import { createSyncs } from "../../web/session/online/syncs.ts";
import { manualClock } from "../support/session.js";

const HOUR = 3_600_000;

/** A page at a table that answers each sync with the same view. */
function pageAt(fields) {
  const page = { clock: manualClock(), sent: 0 };
  const show = () => page.syncs.viewed({ seats: [{ id: "you", connected: true }], claims: [], ...fields }, "you");
  function sync() {
    page.sent++;
    page.clock.schedule(50, show);
  }
  page.syncs = createSyncs(sync, WAITS, page.clock.schedule);
  show();
  return page;
}

test("an idle page asks for nothing, and a touch asks once if its view is old", () => {
  const page = pageAt();
  page.syncs.touched();
  page.clock.pass(HOUR);
  expect(page.sent).toBe(0);
  page.syncs.touched();
  page.syncs.touched();
  expect(page.sent).toBe(1);
});

test.each([
  ["is shown as gone says so once", { seats: [{ id: "you", connected: false }] }, 1],
  ["waits for an approver asks for two minutes", { claims: [{ id: "you", approver: "anna" }] }, 24],
  ["waits for a place to open asks too", { claims: [{ id: "you", approver: null, opensSoon: true }] }, 24],
  ["has no approver to wait for asks for nothing", { claims: [{ id: "you", approver: null }] }, 0],
])("a page that %s", (_, view, sent) => {
  const page = pageAt(view);
  page.clock.pass(HOUR);
  expect(page.sent).toBe(sent);
});
