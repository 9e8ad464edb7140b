import { useState } from "preact/hooks";
import { spacedCode } from "../../shared/code.ts";
import { REACTIONS, type Reaction } from "../../shared/limits.ts";
import { send } from "../session/online.ts";
import { ownSeat, reactions, show } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { IconButton } from "../ui/pieces.tsx";

const BUBBLE_SHOWS = 2500;

export function Bubble({ id }: { id: string }) {
  const said = reactions.value[id];
  return said && performance.now() - said.at < BUBBLE_SHOWS ? (
    <span class="bubble" key={said.at}>
      {t().reactions[said.reaction]}
    </span>
  ) : null;
}

function Reactions() {
  const [isOpen, setOpen] = useState(false);
  const react = (reaction: Reaction) => () => {
    send({ t: "react", reaction });
    setOpen(false);
  };
  return (
    <>
      <IconButton icon="mug" label={t().react} expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class="reactions">
          {REACTIONS.map((reaction) => (
            <Button key={reaction} class="button small" onClick={react(reaction)}>
              {t().reactions[reaction]}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

export const TopBar = ({ title, code }: { title: string; code?: string }) => (
  <header class="top">
    {code && (
      <button type="button" class="code" title={t().invite} onClick={show("invite")}>
        {spacedCode(code)}
      </button>
    )}
    <h1>{title}</h1>
    {ownSeat.value && <Reactions />}
    <button type="button" class="round" aria-label={t().help} title={t().help} onClick={show("help")}>
      ?
    </button>
    <IconButton icon="menu" label={t().menu} onClick={show("menu")} />
  </header>
);
