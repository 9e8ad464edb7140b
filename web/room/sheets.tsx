import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../shared/limits.ts";
import type { TableView } from "../../shared/protocol.ts";
import { Help } from "../learn/help.tsx";
import { Invite } from "../lobby/invite.tsx";
import { send } from "../session/online.ts";
import { isHost, type PanelName, show, toast } from "../session/session.ts";
import { stage } from "../session/show.ts";
import { t } from "../texts/index.ts";
import { more } from "../texts/more.ts";
import { Button } from "../ui/button.tsx";
import { AsideLink } from "../ui/link.tsx";
import { IconButton } from "../ui/pieces.tsx";
import { isCalled } from "./attention.ts";
import { ClaimChoice } from "./claims.tsx";
import { Menu } from "./menu.tsx";
import { Rounds } from "./rounds.tsx";
import { Slate } from "./slate.tsx";

type Props = { table: TableView };

const Invitation = ({ table: { code } }: Props) => (
  <div class="column">
    <Invite code={code} withQr />
    <AsideLink to={`/t/${code}?tv`}>{more().television}</AsideLink>
  </div>
);

function Evening({ table: latest }: Props) {
  // The score must not tell how a game ended while its last cups are still down.
  const shown = useRef(latest);
  if (stage.value?.phase !== "lifting") shown.current = latest;
  const table = shown.current;
  const words = more();
  const [isSure, setSure] = useState(false);
  const numbers = Array.from({ length: Math.min(table.games, LIMITS.records) }, (_, back) => table.games - back);
  function wipe() {
    if (isSure) send({ t: "wipe" });
    setSure(!isSure);
  }
  return (
    <div class="column">
      <Slate table={table} />
      {isHost.value && !table.standIn && table.slate.length > 0 && (
        <Button class="button danger" onClick={wipe}>
          {isSure ? words.reallyWipe : words.wipe}
        </Button>
      )}
      {numbers.length > 0 && <h3>{words.replays}</h3>}
      <div class="row wrap">
        {numbers.map((number) => (
          <AsideLink key={number} to={`/t/${table.code}/games/${number}`}>
            {words.game(number)}
          </AsideLink>
        ))}
      </div>
    </div>
  );
}

const PANELS: Record<PanelName, [title: () => string, Body: FunctionComponent<Props>]> = {
  help: [() => t().help, Help],
  menu: [() => t().menu, Menu],
  invite: [() => t().invite, Invitation],
  slate: [() => more().slate, Evening],
  rounds: [() => more().rounds, Rounds],
  claim: [() => t().seatBack, ClaimChoice],
};

export function Panel({ table, name }: Props & { name: PanelName }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [title, Body] = PANELS[name];
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    // Only the backdrop is the dialog itself: its children fill it.
    current?.addEventListener("click", ({ target }) => target === current && current.close());
  }, []);
  return (
    <dialog class="panel" ref={dialog} aria-labelledby="panel" onClose={show(null)}>
      <div class="panel-top">
        <h2 id="panel">{title()}</h2>
        {/* The page behind is inert, its live region too. */}
        <span role="status">
          {isCalled.value && (
            <Button class="button small gold" onClick={close}>
              {t().yourTurn}
            </Button>
          )}
        </span>
        <IconButton icon="close" label={t().close} onClick={close} />
      </div>
      <p class="problem" role="alert">
        {toast.value?.text}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="panel-body" key={name} tabIndex={0}>
        <Body table={table} />
      </div>
    </dialog>
  );
}
