// The page of a finished game, whether the server or this device keeps its record.
import "../room/index.css";
import "./replay.css";
import { useMemo } from "preact/hooks";
import { replay } from "../../shared/fair/index.ts";
import type { LocalMode } from "../app/saved.ts";
import { UpdateFirst } from "../app/update.tsx";
import { localRecord } from "../session/local-store.ts";
import { t } from "../texts/index.ts";
import { Link } from "../ui/link.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { type Fetched, useRecord, Verdict } from "./dice-check.tsx";
import { Replay } from "./replay.tsx";

interface PageProps {
  record: Fetched | undefined;
  number: string;
  tablePath: string;
  isLocal: boolean;
}

function ReplayPage({ record, number, tablePath, isLocal }: PageProps) {
  const words = t().replay;
  const replayed = useMemo(() => (typeof record === "object" ? replay(record) : undefined), [record]);
  if (typeof record === "object" && replayed?.result === "consistent") {
    return <Replay record={record} replayed={replayed} tablePath={tablePath} isLocal={isLocal} />;
  }
  const trouble = {
    unknown: words.noSuchGame,
    unreadable: words.unreadable,
    unchecked: t().common.trouble.server.join(". "),
  };
  const page = (
    <PageFrame title={words.game(number)}>
      {typeof record === "string" && <p role="alert">{trouble[record]}</p>}
      {replayed?.result === "failed" && <Verdict checked={replayed} />}
      <Link to={tablePath}>{t().common.toTable}</Link>
    </PageFrame>
  );
  return record === "unreadable" ? <UpdateFirst>{() => page}</UpdateFirst> : page;
}

export const ServerReplay = ({ code, number }: { code: string; number: string }) => (
  <ReplayPage record={useRecord(code, number)} number={number} tablePath={`/t/${code}`} isLocal={false} />
);

export function LocalReplay({ mode, number }: { mode: LocalMode; number: string }) {
  const record = useMemo(() => localRecord(mode, Number(number)), [mode, number]);
  return <ReplayPage record={record} number={number} tablePath={`/${mode}`} isLocal />;
}
