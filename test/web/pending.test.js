import { expect, test } from "vitest";
import { afterHearing, afterRefusal, afterSending, messagesFor } from "../../web/session/online/pending.ts";

const YOU = { id: "you", name: "Ben" };
const CLAIM = { t: "claim", id: "anna" };
const ASK = { t: "askToSit" };
const RENAME = { t: "rename", name: "Benno" };

const view = (fields) => ({ t: "table", seats: [], waiting: [], removed: [], asking: [], claims: [], ...fields });
const claiming = view({ claims: [{ ...YOU, seat: "anna" }] });
const sent = (...messages) => messages.reduce(afterSending, {});

test.each([
  ["a name and then the latest request", [ASK, CLAIM, RENAME], [RENAME, CLAIM]],
  ["no claim that was withdrawn", [CLAIM, { t: "claim", id: null }], []],
  ["no request to be let in after standing up", [RENAME, ASK, { t: "stand" }], [RENAME]],
  ["a claim even after standing up", [CLAIM, { t: "stand" }], [CLAIM]],
])("a new socket repeats %s", (_, messages, repeated) => {
  expect(messagesFor(sent(...messages))).toEqual(repeated);
});

test.each([
  ["stays while earlier ones fill the view", view(), "you", view(), [CLAIM]],
  ["stays on a new socket, where it has lapsed", view(), "you", undefined, [CLAIM]],
  ["ends when it is turned down", { t: "declined" }, "you", view(), []],
  ["ends when another tab withdraws it", view(), "you", claiming, []],
  ["ends if it was granted while the line was dead", view(), "anna", undefined, []],
  ["ends when its sender is removed", view({ removed: [YOU] }), "you", undefined, []],
])("a claim %s", (_, message, you, before, repeated) => {
  expect(messagesFor(afterHearing(sent(CLAIM), message, you, before))).toEqual(repeated);
});

test("a request that the table made for someone is repeated too", () => {
  expect(messagesFor(afterHearing({}, view({ asking: [YOU] }), "you"))).toEqual([ASK]);
});

test("once someone has a seat, the table keeps their name and there is nothing to ask", () => {
  expect(messagesFor(afterHearing(sent(RENAME, ASK), view({ seats: [YOU] }), "you"))).toEqual([]);
});

test.each([
  [CLAIM, [RENAME]],
  [RENAME, [CLAIM]],
  [{ t: "claim", id: "an earlier one" }, [RENAME, CLAIM]],
  [{ t: "say", text: "Prost" }, [RENAME, CLAIM]],
])("a refusal of %j ends that and nothing else", (refused, repeated) => {
  expect(messagesFor(afterRefusal(sent(RENAME, CLAIM), refused))).toEqual(repeated);
});
