// What a long book costs. `server` or `phone` as an argument measures only that.
import { figure, printTable } from "../markdown.js";
import { phoneFigures } from "./phone.js";
import { serverFigures } from "./server.js";

/** The short book has the same ten people, so that only the length of the book differs. The last leaves room to play. */
const SIZES = [20, 2000, 19_800];

const PARTS = { server: serverFigures, phone: phoneFigures };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const name of wanted) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`There is no part "${name}". Give server, phone or nothing.`);
  const columns = [];
  for (const games of SIZES) columns.push(await PARTS[name](games));
  printTable(
    `The book on the ${name}`,
    ["games", ...SIZES.map(figure)],
    Object.keys(columns[0]).map((measure) => [measure, ...columns.map((column) => figure(column[measure]))]),
  );
}
