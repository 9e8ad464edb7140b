import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runNode } from "./setup.js";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function installedChrome() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, "Google", "Chrome", "Application", "chrome.exe") : [],
    ),
  ].find(existsSync);
}

/** The path in CHROME_PATH, else an installed Chrome or Chromium, else Playwright's download. Undefined if none. */
export async function findBrowser() {
  const found = process.env.CHROME_PATH || installedChrome();
  if (found) return found;
  const download = (await import("@playwright/test")).chromium.executablePath();
  if (!existsSync(download)) runNode("node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium");
  return existsSync(download) ? download : undefined;
}

/**
 * The address bar's pop-ups are web pages, which would double the cost of every test's new window. This list
 * replaces Playwright's own, so it repeats the features that call home or upset automation.
 */
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding",
];

/** Keeps the browser from calling its maker, and gives the tests a loopback name that is no secure context. */
export const BROWSER_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  `--disable-features=${UNWANTED}`,
  "--disable-gpu",
  "--disable-quic",
  "--host-resolver-rules=MAP pub.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
