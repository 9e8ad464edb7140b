// The two homes of a replay: a sheet over the table for those who sit there, and a page of its own for a shared link.
import "../table/index.css";
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import type { LocalMode } from "../browser/saved.ts";
import { Verdict, Witnessed } from "../result/dice-check.tsx";
import { type Missing, useRecord } from "../result/records.ts";
import { abilitiesAt } from "../session/abilities.ts";
import { useSession } from "../session/context.ts";
import type { GameAddress } from "../session/transport.ts";
import { useRoom } from "../table/context.ts";
import { placeInAddress, replayPath } from "../table/scores/replay-place.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { LanguageSwitch } from "../ui/page/language-switch.tsx";
import { UpdateFirst } from "../ui/page/update.tsx";
import { DownloadLink } from "../ui/share/file-button.tsx";
import { Replay } from "./replay.tsx";

function NoReplay({ why, retry }: { why: Missing; retry: () => void }) {
  const message = (tryAgain?: () => void) => (
    <>
      <p role="alert">{t().replay.missing[why]}</p>
      {tryAgain && <Button onClick={tryAgain}>{t().common.retry}</Button>}
    </>
  );
  if (why === "newer") return <UpdateFirst isInline>{message}</UpdateFirst>;
  return message(why === "unfetched" ? retry : undefined);
}

/** `serial` is given for the game that this page has just seen. */
function Content({ serial, ...game }: GameAddress & { serial?: number }) {
  const words = t().replay;
  const { code, number } = game;
  const can = abilitiesAt(game.mode);
  const { record, replayed, retry } = useRecord(game);
  if (typeof record === "string") return <NoReplay why={record} retry={retry} />;
  if (!record || !replayed) return <p role="status">{words.fetching}</p>;
  // A game in the page has no dice check, since there is nobody to distrust.
  if (replayed.result === "failed") {
    return can.checkDice ? <Verdict checked={replayed} /> : <p role="alert">{words.damaged}</p>;
  }
  return (
    <>
      <Replay path={can.linkReplay ? replayPath(game) : undefined} record={record} replayed={replayed} />
      {can.checkDice && (
        <>
          <Witnessed record={record} replayed={replayed} seen={serial === undefined ? undefined : { code, serial }} />
          <DownloadLink
            look="link"
            href={`/api/tables/${code}/games/${number}`}
            name={`schocken-${code}-${number}.json`}
          >
            {words.record}
          </DownloadLink>
        </>
      )}
    </>
  );
}

export function ReplaySheet({ table: { games, game, match } }: { table: TableView }) {
  const { addressOfGame, latest, playsFor } = useSession();
  const { sheet } = useRoom();
  const [{ number, serial, lastStarted }] = useState(() => {
    const number = placeInAddress("replay") ?? games;
    const isJustSeen = number === games && Boolean(game?.loser);
    return { number, serial: isJustSeen ? match?.serial : undefined, lastStarted: latest.value?.match?.serial };
  });
  const newest = latest.value?.match;
  const isCalled = newest?.serial !== lastStarted && newest?.players.some(({ id }) => playsFor(id));
  useEffect(() => {
    if (isCalled) sheet.value = null;
  }, [isCalled]);
  return (
    <div class="replay">
      <Content {...addressOfGame(number)} serial={serial} />
    </div>
  );
}

function ReplayPage({ tablePath, ...game }: GameAddress & { tablePath: string }) {
  return (
    <main class="replay replay-page">
      <header class="replay-top">
        <h1>Schocken · {t().replay.replay}</h1>
        <LanguageSwitch />
      </header>
      <Content {...game} />
      <div class="row">
        <Link to={tablePath}>{t().replay.toTable}</Link>
        <Link to="/">{t().common.home}</Link>
      </div>
    </main>
  );
}

export const ServerReplay = ({ code, number }: { code: string; number: string }) => (
  <ReplayPage mode="online" code={code} number={number} tablePath={`/t/${code}`} />
);

export const LocalReplay = ({ mode, number }: { mode: LocalMode; number: string }) => (
  <ReplayPage mode={mode} code={mode} number={number} tablePath={`/${mode}`} />
);
