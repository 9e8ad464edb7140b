import manifest from "../package.json" with { type: "json" };
import { backupCommand } from "./backup-command.ts";
import { BAD_USAGE, fail, HELP, readCommandLine } from "./flags.ts";
import { serveCommand } from "./serve-command.ts";

const { values: flags, positionals } = readCommandLine();
const [command, folder] = positionals;

if (flags.help || flags.version) console.log(flags.help ? HELP : manifest.version);
else if (flags.data === "") fail("--data must name a folder.", BAD_USAGE);
else if (command === undefined) await serveCommand(flags);
else if (command !== "backup") fail(`there is no command "${command}".\nSee schocken --help.`, BAD_USAGE);
else if (!folder || positionals.length > 2) fail("backup takes one folder, as in: schocken backup DIR", BAD_USAGE);
else await backupCommand(flags.data, folder);
