// Deploys with wrangler, and says what to do about the one failure that every new account meets.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { root, setUp } from "./setup.js";

/** The pinned wrangler offers to register a subdomain only after the upload, which Cloudflare refuses without one. */
const NO_SUBDOMAIN = "[code: 10063]";

setUp();
// Input and output stay the terminal's own, or wrangler would not offer to sign in.
const wrangler = spawn(
  process.execPath,
  ["node_modules/wrangler/bin/wrangler.js", "deploy", ...process.argv.slice(2)],
  {
    cwd: root,
    stdio: ["inherit", "inherit", "pipe"],
  },
);
let errors = "";
wrangler.stderr.on("data", (text) => {
  errors += text;
  process.stderr.write(text);
});
const [status] = await once(wrangler, "close");

if (errors.replace(/\s+/g, " ").includes(NO_SUBDOMAIN)) {
  const account = /\/accounts\/(\w+)\//.exec(errors)?.[1] ?? "?to=/:account";
  console.error(`Your Cloudflare account has no workers.dev subdomain yet. It needs one before its first deploy.

  1. Open https://dash.cloudflare.com/${account}/workers/onboarding and choose a subdomain.
  2. Run npm run deploy again.
`);
}
process.exitCode = status ?? 1;
