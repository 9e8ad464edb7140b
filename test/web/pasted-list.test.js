import { describe, expect, test } from "vitest";
import { peopleIn, readPasted, repeatsIn } from "../../web/tournament/desk/pasted-list.ts";

function read(text, roles) {
  const list = readPasted(text);
  return peopleIn(list.rows, roles ?? list.roles).map(({ name, team }) => (team ? `${name} @ ${team}` : name));
}

describe("a pasted list", () => {
  test.each([
    "Anna\nBen\nJörg",
    "\ufeff Anna \r\n\r\nBen\r\nJörg\r\n",
    "Name\nAnna\nBen\nJörg",
    "Schockturnier der Feuerwehr\nAnna\nBen\nJörg",
    "Name;Startgeld\nAnna;5\nBen;5\nName;Startgeld\nJörg;5\nSumme;15",
    "Anna, Ben, Jörg",
    "Anna, Ben und Jörg",
    "Dabei: Anna; Ben; Jörg",
    "Wer kommt am Samstag?\n1. Anna\n2) Ben\n3 Jörg\n4.",
    "*Teilnehmer 2026*\n- Anna\n• Ben\n✅ Jörg",
    "Anmeldungen:\nAnna\nBen\nJörg",
    "[12.03.26, 18:02] Uwe: Anna\n[12.03.26, 18:04] Uwe: Ben\n12/03/2026, 6:05 pm - Eva M: Jörg",
    "1\tAnna\n2\tBen\n3\tJörg",
    "1️⃣ Anna\n2️⃣ Ben\n1️⃣0️⃣ Jörg",
    "Name\n=====\nAnna\nBen\nJörg",
    "Nr.\tName\tbezahlt\n1\tAnna\tja\n2\tBen\t\n3\tJörg\tnein",
    "Anna\t\t\nBen\t\t\nJörg\t\t",
    "Anna\tanna@example.org\t5,00\nBen\tben@example.org\t5,00\nJörg\t\t",
  ])("gives the names in %j", (text) => expect(read(text)).toEqual(["Anna", "Ben", "Jörg"]));

  test.each([
    "Anna\tRot\nBen\tRot\nJörg\tBlau",
    "Anna;Rot\nBen;Rot\nJörg;Blau",
    'Name,Team\n"Anna","Rot"\nBen,Rot\nJörg,Blau',
    "Anna, Rot\nBen, Rot\nJörg, Blau",
    "1. Anna (Rot)\n2. Ben - Rot\n3. Jörg – Blau",
    "Anna (Rot), Ben (Rot), Jörg (Blau)",
    "Rot:\nAnna\nBen\n\nBlau:\nJörg",
    "Rot: Anna, Ben\nBlau: Jörg",
    "Rot: Anna; Ben\nBlau: Jörg;",
    "1. Rot: Anna, Ben\n2. Blau: Jörg",
    "*Rot:* Anna und Ben\n*Blau:* Jörg",
    "```\nAnna\tRot\nBen\tRot\nJörg\tBlau\n```",
    'Name,Team,Notiz\nAnna,Rot,"zahlt\tbar"\nBen,Rot,\nJörg,Blau,',
    "| Name | Team |\n|---|---|\n| Anna | Rot |\n| Ben | Rot |\n| Jörg | Blau |",
    ...[
      "Dein Name;Dein Team",
      "Vor- und Nachname;Verein",
      "Name, Vorname;Verein",
      "Name des Spielers;Name der Mannschaft",
    ].map((headings) => `${headings}\nAnna;Rot\nBen;Rot\nJörg;Blau`),
    "1,Anna,Rot\n2,Ben,Rot\n3,Jörg,Blau",
    'Name\tTeam\tNotiz\nAnna\tRot\t"hat zugesagt\nbringt Würfel mit"\nBen\tRot\t\nJörg\tBlau\t',
    "Schockturnier 2026\t\n\t\nMANNSCHAFT\tSpieler\nRot\tAnna\nRot\tBen\nBlau\tJörg",
    "Team\tSpieler 1\tSpieler 2\nRot\tAnna\tBen\nBlau\tJörg\t",
  ])("gives the names and teams in %j", (text) =>
    expect(read(text)).toEqual(["Anna @ Rot", "Ben @ Rot", "Jörg @ Blau"]),
  );

  test.each([
    "Name\tVorname\tVerein\nAlt\tAnna\tRot\nBoll\tBen\tBlau",
    "First name;Last name;Team\nAnna;Alt;Rot\nBen;Boll;Blau",
    "Anna\tAlt\tRot\nBen\tBoll\tBlau",
  ])("joins first names and surnames in %j", (text) =>
    expect(read(text)).toEqual(["Anna Alt @ Rot", "Ben Boll @ Blau"]),
  );

  test("takes the last two of several names to a line for people", () =>
    expect(read("Anna, Ben, Cem\nDora, Emil")).toEqual(["Anna", "Ben", "Cem", "Dora", "Emil"]));

  test("takes a team's heading without a colon for nobody, and a list of teams for entrants", () => {
    expect(read("Team Rot\nAnna\n\nTeam Blau\nBen")).toEqual(["Anna @ Team Rot", "Ben @ Team Blau"]);
    expect(read("Team Rot\nTeam Blau\nDie Einser")).toEqual(["Team Rot", "Team Blau", "Die Einser"]);
  });

  test("takes the column that repeats itself for the teams, unless it is told otherwise", () => {
    const text = "Rot\tAnna\nRot\tBen\nBlau\tCem\nBlau\tDora";
    expect(read(text)).toEqual(["Anna @ Rot", "Ben @ Rot", "Cem @ Blau", "Dora @ Blau"]);
    expect(read(text, ["surname", "name"])).toEqual(["Anna Rot", "Ben Rot", "Cem Blau", "Dora Blau"]);
  });

  test.each([
    ["Eva (Kartenspieler)\nUwe (Turnier)\nIna (Blau)", ["Eva @ Kartenspieler", "Uwe @ Turnier", "Ina @ Blau"]],
    ["Eva (Spieler)\nUwe (Blau)", ["Eva @ Spieler", "Uwe @ Blau"]],
    ["Eva\tSpieler\nUwe\tSpieler", ["Eva @ Spieler", "Uwe @ Spieler"]],
    [
      "Die Falschspieler: Eva, Uwe\nSpielerfrauen:\nIna",
      ["Eva @ Die Falschspieler", "Uwe @ Die Falschspieler", "Ina @ Spielerfrauen"],
    ],
    ["1. Herren: Eva, Uwe\n2. Herren: Ina", ["Eva @ 1. Herren", "Uwe @ 1. Herren", "Ina @ 2. Herren"]],
    ["1. FC Thekenrand:\n1. Eva\n2. Uwe", ["Eva @ 1. FC Thekenrand", "Uwe @ 1. FC Thekenrand"]],
    ["Eva, Uwe, Ina\nMax, Ute, Jan", ["Eva", "Uwe", "Ina", "Max", "Ute", "Jan"]],
    ['"Hotte" Meier\tRot\n"Kalle\tBlau\nIna\tBlau', ['"Hotte" Meier @ Rot', '"Kalle @ Blau', "Ina @ Blau"]],
  ])("loses nobody and invents nobody in %j", (text, people) => expect(read(text)).toEqual(people));

  test("takes one long row of a spreadsheet for names", () => {
    expect(read("Anna\tBen\tCem\tDora\n")).toEqual(["Anna", "Ben", "Cem", "Dora"]);
  });

  test("leaves names alone that only look like something else", () => {
    const names = ["Spieler 1", "Spieler 2", '"Hotte" Meier', "Hans-Peter", "=SUM A1", "O’Neill"];
    expect(read(names.join("\n"))).toEqual(names);
  });

  test("shortens what is too long, and says what it left out", () => {
    const list = readPasted("Teilnehmerliste\nName\nMaximiliane Schmidt-Leutheusser");
    expect(list.leftOut).toEqual(["Teilnehmerliste", "Name"]);
    expect(peopleIn(list.rows, list.roles)).toEqual([
      { name: "Maximiliane Schmidt.", team: "", wholeName: "Maximiliane Schmidt-Leutheusser" },
    ]);
  });

  test("finds the names that stand twice, in the list or among those who have entered", () => {
    const people = ["Anna", "ben", "ANNA", "Cem"].map((name) => ({ name }));
    expect(repeatsIn(people, ["Ben"])).toEqual([false, true, true, false]);
  });
});
