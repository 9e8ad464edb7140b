import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The folders and root files of each part, from the highest layer to the lowest. Those of one layer are strangers. */
const LAYERS = {
  shared: [
    ["protocol-types.ts"],
    ["tournament"],
    ["table"],
    ["protocol.ts"],
    ["club"],
    ["book"],
    ["odds"],
    ["fair"],
    ["wire"],
    ["rules", "languages.ts", "routes.ts", "slices.ts"],
  ],
  worker: [["index.ts"], ["routes"], ["tournament"], ["table"], ["book"], ["room"]],
  web: [
    ["app"],
    ["home", "daily", "room", "book", "tournament"],
    ["replay"],
    ["learn"],
    ["lobby", "game", "result"],
    ["rules"],
    ["table", "start"],
    ["session"],
    ["net"],
    ["ui"],
    ["texts"],
    ["browser"],
  ],
};

/** The Worker's bindings name the classes that use them, so this one file of types cannot have a place in the order. */
const BINDINGS = "env.ts";

const sourcesOf = (part) => readdirSync(join(root, part), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const topOf = (file) => file.split(sep)[0];

/** Each import from one folder or root file of `part` to another, types and lazy imports included. */
const crossingsIn = (part) =>
  sourcesOf(part).flatMap((file) =>
    [...readFileSync(join(root, part, file), "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)]
      .map(([, path]) => relative(join(root, part), join(root, part, file, "..", path)))
      .map((target) => ({ file, from: topOf(file), to: topOf(target) }))
      .filter(({ from, to }) => to !== ".." && from !== to && from !== BINDINGS && to !== BINDINGS),
  );

describe.each(Object.entries(LAYERS))("in %s", (part, layers) => {
  const depthOf = (name) => layers.findIndex((layer) => layer.includes(name));

  test("every folder and root file has its layer", () => {
    const names = new Set(sourcesOf(part).map(topOf));
    names.delete(BINDINGS);
    expect([...names].sort()).toEqual(layers.flat().sort());
  });

  test("imports lead only to lower layers", () => {
    const crossings = crossingsIn(part);
    expect(crossings).not.toEqual([]);
    expect(crossings.filter(({ from, to }) => depthOf(to) <= depthOf(from))).toEqual([]);
  });
});
