// The command line of `schocken`, and how the command ends when it cannot go on.
import { parseArgs } from "node:util";

export const HELP = `Serves Schocken on this computer.

Usage: schocken [options]
       schocken backup DIR [--data DIR]

  --port N            the port (default 8787; 0 takes any free one)
  --data DIR          where tables are kept (default .schocken)
  --lan               listen on the local network, and print the address as a QR code
  --trust-proxy       behind a reverse proxy: believe X-Forwarded-For and X-Forwarded-Proto
  --legal URL         your legal notice, linked from the privacy page
  --legal-text FILE   your name and address, shown on the privacy page
  --no-limits         lift the rate limits, for benchmarks
  --version           print the version
  --help              print this

backup copies the tables into a new or empty folder, also while games are being played.
With OPERATOR_KEY in the environment, whoever has that key can delete any table or tournament.`;

/** The exit status for a command line that is wrong. */
export const BAD_USAGE = 2;

export function fail(message: string, status = 1): never {
  console.error(`schocken: ${message}`);
  process.exit(status);
}

export function readCommandLine() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        port: { type: "string", default: "8787" },
        data: { type: "string", default: ".schocken" },
        legal: { type: "string" },
        "legal-text": { type: "string" },
        lan: { type: "boolean" },
        "trust-proxy": { type: "boolean" },
        "no-limits": { type: "boolean" },
        version: { type: "boolean", short: "v" },
        help: { type: "boolean", short: "h" },
      },
    });
  } catch (error) {
    // Node goes on to explain positional arguments, which is no help with a misspelt flag.
    return fail(`${(error as Error).message.replace(/\. To specify.*/s, "")}\nSee schocken --help.`, BAD_USAGE);
  }
}

export type Flags = ReturnType<typeof readCommandLine>["values"];
