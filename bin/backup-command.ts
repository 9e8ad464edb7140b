import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { backUp } from "./backup.ts";
import { fail } from "./flags.ts";
import { lockWorkingDirectory } from "./lock.ts";
import { grantPauses } from "./pause.ts";

const NO_PAUSE =
  process.platform === "win32"
    ? "on Windows the server cannot pause for a backup. Stop it first."
    : "the server did not pause for the backup, so nothing was copied. Try again, as the user who runs it.";

export async function backupCommand(dataFolder: string, backupFolder: string): Promise<void> {
  const data = resolve(dataFolder);
  const to = resolve(backupFolder);
  if (!existsSync(join(data, "do"))) fail(`there are no tables in ${data}. Name the server's folder with --data.`);
  if ((to + sep).startsWith(data + sep)) fail(`the backup must lie outside ${data}.`);
  try {
    mkdirSync(to, { recursive: true });
    if (readdirSync(to).length > 0) fail(`${to} is not empty. Name a new folder, so that no backup is overwritten.`);
    process.chdir(data);
    // Our own lock keeps a server from starting meanwhile. We write nothing here, so there is nothing to pause.
    const locks = await lockWorkingDirectory(grantPauses(() => true));
    if (!(await backUp(to, locks))) fail(NO_PAUSE);
  } catch (error) {
    fail(`the backup has failed, and nothing was kept of it: ${(error as Error).message}`);
  }
  console.log(
    `The tables are backed up in ${to}. To restore them, start a server with --data on a copy of that folder.`,
  );
}
