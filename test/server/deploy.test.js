// `npm run deploy` with the real wrangler, against a stand-in for Cloudflare's API on loopback.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { killLaunched, launch } from "../support/cli-process.js";

const SCRIPT = fileURLToPath(new URL("../../scripts/deploy.js", import.meta.url));
const ACCOUNT = "0123456789abcdef0123456789abcdef";

/** An account without the Worker, which refuses its upload with this error. */
async function deployRefusedWith(error) {
  const api = createServer(async (request, response) => {
    await once(request.resume(), "end");
    const answer = (status, result, errors = []) =>
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify({ success: status === 200, result, errors, messages: [] }));
    if (request.method === "PUT") answer(403, null, [error]);
    else if (request.url.endsWith("/assets-upload-session")) answer(200, { jwt: "uploaded", buckets: [] });
    else if (request.url.endsWith("/workers/scripts")) answer(200, []);
    else answer(404, null, [{ code: 10007, message: "This Worker does not exist on your account." }]);
  });
  await once(api.listen(0, "127.0.0.1"), "listening");
  const home = mkdtempSync(join(tmpdir(), "schocken-deploy-"));
  onTestFinished(() => {
    killLaunched();
    api.close();
    rmSync(home, { recursive: true, force: true });
  });
  // Nothing of this computer's own sign-in or proxy reaches wrangler.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${api.address().port}`,
    CLOUDFLARE_API_TOKEN: "made-up",
    CLOUDFLARE_ACCOUNT_ID: ACCOUNT,
  };
  const run = launch(process.execPath, [SCRIPT], { env });
  return { status: await run.ended, errors: run.errors };
}

test("a new account without a workers.dev subdomain is told where to get one", async () => {
  const { status, errors } = await deployRefusedWith({ code: 10063, message: "A subdomain is required." });
  expect(status).toBe(1);
  expect(errors).toContain(`Open https://dash.cloudflare.com/${ACCOUNT}/workers/onboarding`);
  expect(errors).toContain("Run npm run deploy again.");
});

test("any other failure is passed on without that advice", async () => {
  const { status, errors } = await deployRefusedWith({ code: 10013, message: "Something else went wrong." });
  expect(status).toBe(1);
  expect(errors).toContain("Something else went wrong.");
  expect(errors).not.toContain("onboarding");
});
