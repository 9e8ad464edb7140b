// The build rewrites newer syntax for the browsers that it targets, but leaves regular expressions as they are.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";

const built = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** Safari before 16.4 throws on one, in a literal or in a string for `RegExp`. */
const lookbehindsIn = (script) => script.match(/\(\?<[=!].{0,40}/g) ?? [];

test("no built script has a lookbehind, whether it is ours or a library's", () => {
  const scripts = readdirSync(built, { recursive: true }).filter((file) => /\.m?js$/.test(file));
  for (const part of ["service-worker", "index", "import-sheet", "workbook", "jschardet"])
    expect(scripts).toContainEqual(expect.stringContaining(part));
  const found = scripts.flatMap((file) =>
    lookbehindsIn(readFileSync(join(built, file), "utf8")).map((text) => `${file}: ${text}`),
  );
  expect(found).toEqual([]);
});

test("a lookbehind is still found once a build has been over it", async () => {
  const source = `console.log(/(?<=,)a/, new RegExp("(?<!;)b"), /(?<name>c)/);`;
  const plugin = { name: "sample", resolveId: (id) => id, load: () => source };
  const options = { write: false, target: "safari16", modulePreload: false, rolldownOptions: { input: "sample.js" } };
  const { output } = await build({ configFile: false, logLevel: "silent", plugins: [plugin], build: options });
  for (const start of ["(?<=,)a", "(?<!;)b"]) expect(output[0].code).toContain(start);
  expect(lookbehindsIn(output[0].code)).not.toEqual([]);
});
