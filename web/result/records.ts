// Gets a finished game's record, from the server or from this device.

import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { GameRecord, type Replay, replay } from "../../shared/fair/index.ts";
import { type Count, knowsRules } from "../../shared/rules/index.ts";
import { request } from "../browser/api.ts";
import { useDevice } from "../browser/device.ts";
import { localRecord } from "../session/local/store.ts";
import type { GameAddress } from "../session/transport.ts";

/**
 * Why there is no record:
 * - `unknown`: the table keeps no such game.
 * - `unfetched`: the server could not be reached, or did not answer.
 * - `newer`: a later release may have written it, so it is nobody's fault that this page cannot read it.
 * - `unreadable`: the server sent something that no release writes.
 */
export type Missing = "unknown" | "unfetched" | "newer" | "unreadable";

const NEWEST_FORMAT = Math.max(...GameRecord.entries.format.options);

/** After a failure the page tries again by itself so often, with so many milliseconds between. */
const RETRIES = { most: 3, pause: 4000 };

async function fetchRecord({ code, number }: GameAddress): Promise<GameRecord | Missing> {
  const answer = await request<{ format?: unknown; rules?: unknown }>(`/api/tables/${code}/games/${number}`);
  if (!answer.ok) return answer.trouble === "unknown" || answer.status === 400 ? "unknown" : "unfetched";
  const record = v.safeParse(GameRecord, answer.value);
  // The schema drops options that it does not know, and the game would be replayed under the wrong rules.
  if (record.success) return knowsRules(answer.value.rules) ? record.output : "newer";
  return Number(answer.value.format) > NEWEST_FORMAT ? "newer" : "unreadable";
}

async function readRecord(game: GameAddress): Promise<GameRecord | Missing> {
  if (game.mode === "online") return fetchRecord(game);
  const record = localRecord(game.mode, Number(game.number));
  return record === "unreadable" ? "newer" : record;
}

/** `record` is undefined while it is on its way. Another game needs another component, with a key of its own. */
export function useRecord(game: GameAddress) {
  const { schedule } = useDevice();
  const [record, setRecord] = useState<GameRecord | Missing>();
  const [tries, setTries] = useState(0);
  const tryAgain = () => setTries((count) => count + 1);

  useEffect(() => {
    const ended = new AbortController();
    let cancelRetry = () => {};
    readRecord(game).then((answer) => {
      if (ended.signal.aborted) return;
      setRecord(answer);
      if (answer !== "unfetched") return;
      addEventListener("online", tryAgain, { signal: ended.signal });
      if (tries < RETRIES.most) cancelRetry = schedule(RETRIES.pause, tryAgain);
    });
    return () => {
      ended.abort();
      cancelRetry();
    };
  }, [tries]);

  function retry() {
    setRecord(undefined);
    tryAgain();
  }
  const replayed = useMemo(() => (typeof record === "object" ? replay(record) : undefined), [record]);
  return { record, replayed, retry };
}

/** Every round's count, in order. */
export const countsOf = ({ steps, last }: Replay): Count[] => [
  ...new Set([...steps.map(({ view }) => view), last].flatMap(({ lastCount }) => lastCount ?? [])),
];
