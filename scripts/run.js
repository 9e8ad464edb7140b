// Sets up, then runs a tool or script of the project with Node: `node scripts/run.js SCRIPT [ARGUMENTS]`.
import { runNode, setUp } from "./setup.js";

const [script = "", ...args] = process.argv.slice(2);
setUp();
process.exit(runNode(script, ...args));
