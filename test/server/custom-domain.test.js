import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { unstable_readConfig as readConfig } from "wrangler";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("wrangler reads the documented custom domain, and the workers.dev address stays on", () => {
  const folder = mkdtempSync(join(tmpdir(), "schocken-domain-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [, recipe] = read("docs/hosting.md").match(/### A custom domain.*?```toml\n(.*?)```/s);
  const config = join(folder, "wrangler.toml");
  writeFileSync(config, `${read("wrangler.toml")}\n${recipe}`);
  expect(readConfig({ config })).toMatchObject({
    routes: [{ pattern: "schocken.example.org", custom_domain: true }],
    workers_dev: true,
  });
});
