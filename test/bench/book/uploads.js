// The memory that uploads take at worst, with the library that guesses encodings loaded.
import { Client, openTable } from "../../support/client.js";
import { BOOKS } from "./books.js";
import { withServer } from "./server.js";

const MOST = 8 * 2 ** 20;
const HEADINGS = "date,game,name,lost\n";

function filled(start, lineAt) {
  const lines = [start];
  for (let nth = 0, size = start.length; size < MOST - 200; nth++) {
    lines.push(lineAt(nth));
    size += Buffer.byteLength(lines.at(-1));
  }
  return Buffer.from(lines.join(""));
}

/** The book with the most lines, with a letter that doubles the memory of a text, long labels, and notes up to the limit. */
function heaviest(loser = 0) {
  const [headings, ...lines] = BOOKS["most lines"]().toString().split("\n");
  const heavier = lines.map((line, at) => {
    const [day, game, name, knocks, shockOuts] = line.split(",");
    const label = at % 11 === 0 ? `the game with the number ${game}` : "";
    return [day, label, name, knocks, shockOuts, Number(at % 11 === loser), "Š drove"].join();
  });
  return Buffer.from([`${headings},note`, ...heavier].join("\n"));
}

const dayAt = (nth) => new Date(Date.UTC(1900, 0, 1 + nth)).toISOString().slice(0, 10);

/** `before` is in the book already. `times` uploads are sent at once, each to a table of its own. */
export const UPLOADS = {
  "8 MB of commas": () => ({ file: Buffer.from(HEADINGS.padEnd(MOST, ",")), answer: 400 }),
  "an open quotation mark": () => ({ file: filled(`${HEADINGS}"`, () => "a,b\n"), answer: 400 }),
  "700,000 dates": () => ({ file: filled(HEADINGS, (nth) => `${dayAt(nth)},\n`) }),
  "the heaviest list": () => ({ file: heaviest() }),
  "the same, all corrected": () => ({ before: heaviest(), file: heaviest(1), query: "?changed=correct" }),
  "sixteen at once": () => ({ file: heaviest(), times: 16 }),
  "sixteen of unstated length": () => ({ file: heaviest(), times: 16, isStreamed: true }),
};

export const uploadFigures = ({ file, before, query = "", times = 1, isStreamed, answer = 200 }) =>
  withServer(async ({ origin, heap }) => {
    const hosts = [];
    for (let nth = 0; nth < times; nth++) {
      const code = await openTable(origin);
      hosts.push({ code, client: await Client.join(origin, code, { name: "Anna" }) });
    }
    async function upload({ code, client }, bytes) {
      const response = await fetch(`${origin}/api/tables/${code}/book.csv${query}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${client.token}` },
        body: isStreamed ? new Blob([bytes]).stream() : bytes,
        duplex: "half",
      });
      const { error } = await response.json();
      if (error?.code === "busy") return "busy";
      if (response.status !== answer) throw new Error(`The upload gave ${response.status}: ${error?.message}`);
    }
    await upload(hosts[0], before ?? Buffer.from(answer === 200 ? `${HEADINGS}1.1.25,1,Jörg,1\n,,Ben,0` : "Jörg"));
    let outcomes;
    const peak = await heap.peakDuring(
      async () => (outcomes = await Promise.all(hosts.map((host) => upload(host, file)))),
    );
    for (const { client } of hosts) client.close();
    return {
      "heap and buffers, MB": peak.withBuffers,
      "refused as busy": outcomes.filter(Boolean).length,
    };
  });
