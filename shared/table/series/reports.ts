// A report is the series' whole score. It is part of the table's row, so it is stored with the game that changed it,
// and it is sent until the owner has acknowledged it.

import type { SeriesScore } from "../../wire/series.ts";
import type { Table } from "../state.ts";
import type { Waits } from "../waits.ts";
import { progressOf } from "./score.ts";

export interface Report {
  owner: string;
  code: string;
  score: SeriesScore;
}

/** The owner's answer. It does not want a table that it has deleted or never had. */
export type Receipt = "noted" | "unwanted";

const LONGEST_RETRY = 3_600_000;

/** How long to wait before a call to another object is repeated. The longer nothing has changed, the longer it is. */
export const retryPause = (unchangedFor: number, { retry }: Pick<Waits, "retry">): number =>
  Math.min(Math.max(unchangedFor / 2, retry), LONGEST_RETRY);

const isUnreported = ({ series }: Table): boolean =>
  series !== undefined && progressOf(series.score) > series.acknowledged;

/** Gives `table` itself back for an acknowledgement that comes twice or late. */
export function withAcknowledged(table: Table, { score }: Report): Table {
  const { series } = table;
  const acknowledged = progressOf(score);
  return series && acknowledged > series.acknowledged ? { ...table, series: { ...series, acknowledged } } : table;
}

/** How a table reaches the owner of its series, and sets its own alarm. The Durable Object provides it, or a test. */
export interface ReportChannel {
  /** Starts the call. Its failure goes to `failed`, if there ever is one. */
  send(report: Report): void;
  wakeBy(time: number): void;
}

/** Decides when a table sends its report. It remembers only what it sent last. If that is lost, a report is sent once more. */
export class Reporter {
  private sent = { progress: -1, at: 0 };

  constructor(
    private readonly channel: ReportChannel,
    private readonly waits: Waits,
  ) {}

  /** Call it after every event of a table, the alarm included. */
  flush(table: Table, now: number): void {
    const { series, code, changedAt } = table;
    if (!series || !isUnreported(table)) return;
    // This is for a call that is never answered. After most games, the count-down's alarm serves for it.
    this.channel.wakeBy(now + Math.max(this.waits.again, retryPause(now - changedAt, this.waits)));
    const progress = progressOf(series.score);
    if (progress === this.sent.progress && now - this.sent.at < this.waits.retry) return;
    this.sent = { progress, at: now };
    this.channel.send({ owner: series.owner, code, score: series.score });
  }

  failed(table: Table, now: number): void {
    if (isUnreported(table)) this.channel.wakeBy(now + retryPause(now - table.changedAt, this.waits));
  }
}
