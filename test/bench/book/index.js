// What a long book costs. `server`, `uploads`, `old` or `phone` as an argument measures only that, and after it the names of
// books measure only those.
import { figure, printTable } from "../markdown.js";
import { BOOKS } from "./books.js";
import { phoneFigures } from "./phone.js";
import { OLD_BOOKS, oldBookFigures, serverFigures } from "./server.js";
import { UPLOADS, uploadFigures } from "./uploads.js";

const PARTS = {
  server: ["The book on the server", BOOKS, serverFigures],
  uploads: ["Uploads at their worst", UPLOADS, uploadFigures],
  old: ["Books from format 2 that are past the limits", OLD_BOOKS, oldBookFigures],
  phone: ["The book on the slow phone", BOOKS, phoneFigures],
};

const [part, ...onlyBooks] = process.argv.slice(2);
for (const name of part ? [part] : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name))
    throw new Error(`There is no part "${name}". Give server, uploads, old, phone or nothing.`);
  const [title, books, figuresOf] = PARTS[name];
  const columns = [];
  const names = onlyBooks.length > 0 ? onlyBooks : Object.keys(books);
  for (const book of names) columns.push(await figuresOf(books[book]()));
  printTable(
    title,
    ["", ...names],
    Object.keys(columns[0]).map((measure) => [measure, ...columns.map((column) => figure(column[measure]))]),
  );
}
