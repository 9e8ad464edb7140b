// npm run bench:tournament -- [draws|hall|crowded|online|cost] [ENTRANTS…]
import assert from "node:assert/strict";
import { cost } from "./cost.js";
import { crowded } from "./crowded.js";
import { draws } from "./draws.js";
import { hall } from "./hall.js";
import { online } from "./online.js";

const PARTS = { draws, hall, crowded, online, cost };

const [only, ...typed] = process.argv.slice(2);
const sizes = typed.map(Number);
assert.ok(
  (only === undefined || Object.hasOwn(PARTS, only)) && sizes.every((size) => size > 0 && size % 4 === 0),
  "usage: npm run bench:tournament -- [draws|hall|crowded|online|cost] [ENTRANTS, each a multiple of 4]",
);
for (const part of only ? [PARTS[only]] : Object.values(PARTS)) await part(sizes.length > 0 ? sizes : undefined);
