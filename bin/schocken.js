#!/usr/bin/env node
// The command is bin/cli.ts, which the build bundles. It is loaded after the check, since an old Node cannot run it.
import { requireSupportedNode } from "./node-version.js";

requireSupportedNode();
await import("../dist/cli.js");
