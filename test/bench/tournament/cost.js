// What an evening costs. The server's own logic plays it in memory on a simulated clock, and the operations are counted.

import { KEPT } from "../../../shared/tournament/limits.ts";
import { TIMES } from "../../../shared/wire/limits.ts";
import { Circuit } from "../../support/circuit.js";
import { anyResult, Hall } from "../../support/hall.js";
import { dollarsAMillion, freeADay, ITEMS, requestsOf } from "../bill/prices.js";
import { figure, printTable } from "../markdown.js";
import { sum } from "./measure.js";

const MINUTE = 60_000;

/** What people are taken to do, and what an event is taken to last. */
const ASSUMED = { gameMinutes: [8, 16], breakMinutes: 10, reconnectMinutes: 5, looksAtLists: 5, eventMs: 50 };

/** The operations of the tournament's own object, and of the tables if there are any. */
function billOf(hall, start, { rows = 0, calls = 0, alarms, messages, connections, tableBytes = 0 }) {
  const time = hall.clock.now - start;
  const workerRequests = connections + ASSUMED.looksAtLists * hall.state.entrants.length;
  const events = workerRequests + calls + alarms + messages + connections;
  const stored = sum([...hall.rows.values()].map(({ length }) => length));
  return {
    hours: time / (60 * MINUTE),
    games: sum(hall.state.rounds.flatMap(({ tables }) => tables.map(({ games }) => games.length))),
    ...{ puts: hall.written + rows, alarmsSet: 0, deletes: 0, pingsHeard: 0 },
    ...{ workerRequests, objectRequests: workerRequests + calls, alarms, messages, closes: connections },
    handlerMs: events * ASSUMED.eventMs,
    // At most: as if the tournament woke up as often as it can, and read all its rows.
    rowsRead: (time / 10_000) * hall.rows.size,
    bytes: (stored * KEPT.drawn) / TIMES.life + tableBytes,
  };
}

function inHall(entrants) {
  const hall = new Hall();
  const start = hall.clock.now;
  const { director } = hall;
  const ring = director.ring.bind(director);
  let [alarms, messages] = [0, entrants];
  director.ring = () => ring(alarms++);
  for (let n = 0; n < entrants; n++)
    hall
      .pass((30 * MINUTE) / entrants)
      .join(`Player ${n}`)
      .leave();
  const [least, most] = ASSUMED.gameMinutes;
  const gameEnd = () => hall.clock.now + (least + hall.random() * (most - least)) * MINUTE;
  while (hall.state.phase !== "over") {
    const round = hall.pass(ASSUMED.breakMinutes * MINUTE).draw().state.rounds.length;
    const playing = hall.tables.map((_, at) => ({ at, endsAt: gameEnd() }));
    while (playing.length > 0) {
      const { at, endsAt } = playing.sort((a, b) => b.endsAt - a.endsAt).pop();
      const present = hall.pass(endsAt - hall.clock.now).tournament.rounds.at(-1);
      hall.desk.do({ t: "result", round, table: at + 1, ...anyResult(hall.random, present, present.tables[at]) });
      messages++;
      if (!hall.tables[at].done) playing.push({ at, endsAt: gameEnd() });
    }
  }
  const connections = Math.round((entrants * (hall.clock.now - start)) / (ASSUMED.reconnectMinutes * MINUTE));
  return billOf(hall, start, { alarms, connections, messages: messages + connections });
}

function online(entrants) {
  const circuit = new Circuit({}, entrants, { seed: 1 });
  const { hall, tally, tables } = circuit;
  const start = hall.clock.now;
  hall.draw();
  while (hall.state.phase !== "over") circuit.pass(MINUTE);
  const tableBytes = sum([...tables.values()].map(({ table, finished }) => JSON.stringify([table, finished]).length));
  // Each entrant also says hello to the tournament, and joins.
  return billOf(hall, start, { ...tally, messages: tally.messages + 2 * entrants, tableBytes });
}

export function cost() {
  const bills = [inHall(608), online(64), online(256)];
  const limit = (bill, messagesARequest) => Object.values(freeADay(bill, messagesARequest)).reverse().join(", by ");
  const lines = {
    hours: ({ hours }) => figure(hours),
    games: ({ games }) => figure(games),
    ...Object.fromEntries(Object.entries(ITEMS).map(([item, { of }]) => [item, (bill) => figure(of(bill))])),
    "object requests, if each message counts": (bill) => figure(requestsOf(bill, 1)),
    cents: (bill) => figure(dollarsAMillion(bill) / 10_000),
    "free a day": (bill) => limit(bill),
    "free a day, if each message counts": (bill) => limit(bill, 1),
  };
  const rows = Object.entries(lines).map(([name, of]) => [name, ...bills.map(of)]);
  printTable("An evening with the default settings", ["", "608 in a hall", "64 online", "256 online"], rows);
}
