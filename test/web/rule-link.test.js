import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS, withDefaults } from "../../shared/rules/index.ts";
import { packRuleSet, unpackRuleSet } from "../../web/rules/link.ts";
import { anyRules } from "../support/games.js";

/** As the first release with links wrote it. People keep links, so this must open the same rules for good. */
const FIRST_LINK =
  "eyJuYW1lIjoiWnVtIEzDtndlbiDwn6aBIiwicHJlc2V0IjoidG91cm5hbWVudCIsInJ1bGVzIjp7InRpZXNCeVR1cm4iOnRydWUsImhhbmRzIjpbeyJkaWNlIjoyMjEsIm5hbWUiOiJQZWNodm9nZWwiLCJhYm92ZSI6ImdlbmVyYWwiLCJ3b3J0aCI6NH1dLCJzZWF0cyI6Nn0sIm5vdGUiOiJXZXIga2xlY2tlcnQsXG56YWhsdC4ifQ.bb4a0f15";

const opened = (link) => unpackRuleSet(link).value;
const isMangled = (link) => {
  const { ok, field } = unpackRuleSet(link);
  return !ok && field === undefined;
};

/** A whole link with any content, made without the code under test. */
function linkOf(content) {
  const payload = Buffer.from(typeof content === "string" ? content : JSON.stringify(content)).toString("base64url");
  return `${payload}.${createHash("sha256").update(payload).digest("hex").slice(0, 8)}`;
}

test("a link of the first release opens its name, note and rules", () => {
  const hands = [{ dice: 221, name: "Pechvogel", above: "general", worth: 4 }];
  expect(opened(FIRST_LINK)).toEqual({
    name: "Zum Löwen 🦁",
    note: "Wer kleckert,\nzahlt.",
    stake: "",
    rules: { ...PRESETS.tournament, seats: 6, tiesByTurn: true, hands },
  });
});

test("a link carries one coaster and who opens the final, and one that names neither has the defaults", () => {
  const rules = { coasters: 1, finalOpener: "first" };
  const link = linkOf({ preset: "tournament", rules });
  expect(packRuleSet({ name: "", note: "", rules: { ...PRESETS.tournament, ...rules } })).toBe(link);
  expect(opened(link).rules).toMatchObject(rules);
  expect(opened(FIRST_LINK).rules).toMatchObject({ coasters: 13, finalOpener: "second" });
});

// A link holds only what differs from its preset, so changing a preset would change old links. New options go last.
test.for([
  ["arena", "4,13,any,true,third,false,false,all,true,pile,final,true,false,false,false,false,false,none,false,false,"],
  [
    "pub",
    "8,13,ones,true,none,true,true,runnerUp,false,takeOff,strokes,false,false,false,false,false,false,none,false,false,",
  ],
  [
    "blind",
    "8,13,ones,true,every,true,true,runnerUp,false,takeOff,half,false,false,false,false,false,false,none,false,false,",
  ],
  [
    "classic",
    "8,13,any,false,last,true,false,all,false,takeOff,final,false,true,false,false,false,false,none,false,false,",
  ],
  [
    "tournament",
    "8,13,any,false,last,true,false,all,false,takeOff,final,false,true,false,true,false,false,game,false,false,",
  ],
])("a link to %s means what it always has", ([preset, values]) => {
  expect(
    Object.values(opened(linkOf({ preset })).rules)
      .slice(0, 21)
      .join(),
  ).toBe(values);
});

test("any rule set comes back from its link, with its timer, and its name, note and stake as they were typed", () => {
  for (const rules of [...Object.values(PRESETS), ...fc.sample(anyRules, { seed: 14, numRuns: 200 })]) {
    const set = {
      name: '<b>"a" & #b?</b>',
      note: "100% ~~~ >>> ???\nשלום",
      stake: "spült & <singt>",
      turnSeconds: 0,
      rules: withDefaults(rules),
    };
    const packed = packRuleSet(set);
    expect(packed).toMatch(/^[\w.-]+$/);
    expect(opened(packed)).toEqual(set);
  }
});

test.for([".", ").", "!", "%F0%9F%8E%B2", "&utm_source=x", "_"])("%j at a link's end does no harm", (end) => {
  expect(opened(`#${FIRST_LINK}${end}`)).toEqual(opened(FIRST_LINK));
});

test("a link that is cut anywhere, or has any character changed or left out, is mangled", () => {
  for (let at = 0; at < FIRST_LINK.length; at++) {
    const [before, after] = [FIRST_LINK.slice(0, at), FIRST_LINK.slice(at + 1)];
    for (const link of [before, before + after, before + (FIRST_LINK[at] === "0" ? "1" : "0") + after]) {
      expect(isMangled(link), link).toBe(true);
    }
  }
  for (const content of ["not JSON", "[]", "null"]) expect(isMangled(linkOf(content))).toBe(true);
});

test.for([
  [{ preset: "league" }, "preset"],
  [{ rules: { jackpot: true } }, "rules.jackpot"],
  [{ rules: { load: "round" } }, "rules.load"],
  [{ rules: { hands: [{ dice: 111, name: "Aus", above: "number", worth: 1 }] } }, "rules.hands.0.dice"],
])("a whole link with %j is not played as something else", ([content, field]) => {
  expect(unpackRuleSet(linkOf(content))).toMatchObject({ ok: false, field });
});

test("a field that a later release adds beside the rules is ignored", () => {
  expect(opened(linkOf({ preset: "pub", colour: "green" }))).toEqual({
    stake: "",
    name: "",
    note: "",
    rules: PRESETS.pub,
  });
});
