import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { Settings } from "../../shared/protocol.ts";
import { facesOf, PRESETS, ranksOf, withDefaults } from "../../shared/rules/index.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { load, save } from "../../web/browser/saved.ts";
import { createChanges } from "../../web/rules/changes.ts";
import { forgetSet, keepSet, keptSets } from "../../web/rules/kept.ts";
import { placeOf, placesUnder, withDraft } from "../../web/rules/own-hand-draft.ts";
import { houseRulesOf, ownHandText } from "../../web/rules/rule-texts.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { anyRules } from "../support/games.js";
import { stagedSession } from "../support/session.js";

const { arena, pub, classic, tournament } = PRESETS;
const own = (dice, above = "general", worth = 4) => ({ dice, name: `Own ${dice}`, above, worth });
const draft = (dice, changes) => ({ faces: facesOf(dice), name: "Kuh", place: "general", worth: 4, ...changes });

beforeEach(() => loadLanguage("en"));

describe("changes that the table has not confirmed", () => {
  function editing() {
    const staged = stagedSession({ rules: arena, count: 2 });
    const changes = createChanges(staged.session);
    const confirm = (rules) => staged.show({ rules: { ...arena, ...rules } });
    return { ...staged, changes, confirm, hands: () => changes.expected.value.hands };
  }

  test("are expected until the last has arrived, and then give way to the table", () => {
    const { changes, confirm, hands } = editing();
    changes.send({ rules: { hands: [own(555)] } });
    changes.send({ rules: { hands: [...hands(), own(221)] } });
    confirm({ hands: [own(555)] });
    expect(hands()).toEqual([own(555), own(221)]);
    confirm({ hands: [own(555), own(221)] });
    confirm({ hands: [] });
    expect(hands()).toEqual([]);
  });

  test("do not hide what another tab of the host changes meanwhile", () => {
    const { changes, confirm } = editing();
    changes.send({ rules: { ...arena, jule: true } });
    confirm({ coasters: 9 });
    expect(changes.expected.value).toMatchObject({ jule: true, coasters: 9 });
  });

  test.for([
    ["a refusal", ({ refuse }) => refuse("slow_down")],
    ["a lost connection", ({ loseLine }) => loseLine()],
  ])("are forgotten after %s", ([, setback]) => {
    const { changes, hands, ...staged } = editing();
    changes.send({ rules: { hands: [own(555)] } });
    setback(staged);
    expect(hands()).toEqual([]);
  });
});

describe("an own hand in the making", () => {
  test.for([
    [draft(111), "dice"],
    [draft(55), "dice"],
    [draft(555, { name: "" }), "taken"],
    [draft(221, { name: " \u200b" }), "name"],
    [draft(221, { name: "x".repeat(17) }), "name"],
    [draft(221, { place: 666 }), "above"],
    [draft(221, { worth: 0 }), "worth"],
  ])("%j is at fault in %s", ([made, fault]) => {
    expect(withDraft([own(555)], made)).toBe(fault);
  });

  test("is refused as a seventh", () => {
    const six = [221, 322, 331, 332, 422, 431].map((dice) => own(dice));
    expect(withDraft(six, draft(555))).toBe("tooMany");
  });

  test("takes its dice in any order, and a place between two others", () => {
    const hands = withDraft([own(555), own(666)], draft(122, { place: 666, name: " Kuh " }));
    const rules = { ...arena, hands };
    expect(ranksOf(rules).flatMap(({ name }) => name ?? [])).toEqual(["Own 555", "Kuh", "Own 666"]);
    expect(hands.map((hand) => ownHandText(rules, hand))).toEqual([
      "ranks just above Kuh and is worth 4 coasters.",
      "ranks just above Own 666 and is worth 4 coasters.",
      "ranks just above the best General and is worth 4 coasters.",
    ]);
  });

  test("is offered the places in the order of this table's ranks", () => {
    const places = placesUnder({ ...tournament, hands: [own(555, "shock2")] });
    expect(places.join(" ")).toBe("shock6 shock5 shock4 shock3 general 555 shock2 straight number");
  });

  test("keeps its rank when it is opened and saved unchanged", () => {
    for (const rules of fc.sample(anyRules, { seed: 14, numRuns: 30 })) {
      for (const hand of rules.hands) {
        const others = rules.hands.filter((other) => other !== hand);
        const hands = withDraft(others, { ...hand, faces: facesOf(hand.dice), place: placeOf(rules.hands, hand) });
        expect(ranksOf({ ...rules, hands })).toEqual(ranksOf(rules));
      }
    }
  });
});

test("house rules are what differs from the nearest preset and has an effect", () => {
  expect(houseRulesOf(tournament)).toEqual([]);
  expect(houseRulesOf({ ...classic, sixesFirstOnly: true, seats: 3 })).toEqual(["sixesFirstOnly"]);
  expect(houseRulesOf({ ...classic, finalOpener: "first" })).toEqual(["finalOpener"]);
  expect(houseRulesOf({ ...pub, sixesFirstOnly: true, finalOpener: "first", jule: true })).toEqual(["jule"]);
});

test.for([
  [
    { rules: { hands: [own(111)] } },
    /^Own hand 1\. Choose three dice.*Shock Out/,
    /^Eigener Wurf 1\. Wähl drei Würfel.*Schock aus/,
  ],
  [{ rules: { hands: [own(555), own(555)] } }, /^Own hand 2\. Another/, /^Eigener Wurf 2\. Diese Würfel .*anderen/],
  [
    { rules: { hands: [own(555, "general", 0)] } },
    /^Own hand 1\. It has to be worth/,
    /^Eigener Wurf 1\. Er muss .* wert/,
  ],
  [{ rules: { hands: [own(555, "jule")] } }, /^Own hand 1\. There is no such rank/, /^Eigener Wurf 1\. Diesen Rang/],
  [{ rules: { coasters: 0 } }, /^Coasters: /, /^Deckel: /],
  [{ rules: { constructor: true } }, /“constructor” is not known/, /„constructor“ ist hier unbekannt/],
  [{ stake: "x".repeat(41) }, /^Stake: At most 40/, /^Einsatz: Höchstens 40/],
  [{ note: "x".repeat(281) }, /note: At most 280/, /: Höchstens 280/],
])("the table's refusal names the field in both languages (%#)", async ([settings, en, de]) => {
  const { field } = parseJson(Settings, JSON.stringify(settings));
  const { session, listener } = stagedSession({ rules: arena, count: 2 });
  for (const [language, expected] of Object.entries({ en, de })) {
    await loadLanguage(language);
    listener.received({ t: "error", code: "bad_message", message: "In any words.", field });
    expect(session.toast.value).toMatch(expected);
  }
});

describe("a session", () => {
  test("takes rules without the club options", () => {
    const { session, show } = stagedSession({ rules: arena, count: 2 });
    const { load, tiesByTurn, sixesFirstOnly, hands, finalOpener, ...rules } = pub;
    show({ rules });
    expect([session.stop.value, withDefaults(session.table.value.rules)]).toEqual([null, pub]);
  });
});

test("a kept set replaces its namesake, and leaves alone what it cannot read", () => {
  save("ruleSets", ["of a newer release"]);
  const set = (name, rules) => ({ name, rules, note: "", stake: "" });
  for (const each of [set("Club", pub), set("Home", arena), set("Club", classic)]) keepSet(each);
  expect(keptSets()).toEqual([set("Club", classic), set("Home", arena)]);
  for (const name of ["Club", "Home"]) forgetSet(name);
  expect(load("ruleSets")).toEqual(["of a newer release"]);
});
