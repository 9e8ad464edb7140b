import type { ComponentChildren } from "preact";
import { spacedCode } from "../../../shared/wire/code.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { useRoom, useSheetOpener } from "../context.ts";
import { SeriesButton } from "../series.tsx";
import { useLayout } from "./layout.tsx";

export function TopBar({ title, code }: { title: ComponentChildren; code?: string }) {
  const words = t().room;
  const { can } = useSession();
  const { isTelevision } = useRoom();
  const open = useSheetOpener();
  // A laptop has the talk beside the table.
  const opensTalk = useLayout() !== "laptop" && can.talk;
  if (isTelevision) {
    return (
      <header class="top">
        <h1>{title}</h1>
      </header>
    );
  }
  return (
    <header class="top">
      <div>
        <SeriesButton look="none" class="code" />
        {code && can.invite && (
          <Button look="none" class="code" title={t().lobby.invite} onClick={open("invite")}>
            {spacedCode(code)}
          </Button>
        )}
      </div>
      <h1>{title}</h1>
      <div>
        {opensTalk && <IconButton icon="talk" label={t().talk.title} onClick={open("talk")} />}
        <IconButton icon="help" label={words.help} onClick={open("help")} />
        <IconButton icon="menu" label={words.menu} onClick={open("menu")} />
      </div>
    </header>
  );
}
