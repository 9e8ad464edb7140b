import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    // Vitest would leave one core idle, but many tests only wait for a server.
    maxWorkers: "100%",
    silent: "passed-only",
    projects: [
      { extends: true, test: { name: "node", include: ["test/{shared,web,server}/**/*.test.js"] } },
      {
        extends: true,
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
        test: { name: "workerd", include: ["test/worker/**/*.test.js"] },
      },
    ],
  },
});
