import "./index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { readCode } from "../../shared/code.ts";
import { DeadEnd } from "../home/dead-end.tsx";
import { TablePage } from "../room/room.tsx";
import { language, speak } from "../texts/index.ts";
import { armSound } from "../ui/sound.ts";
import { keepFocus } from "./focus.ts";
import { extras, Home, Privacy, Replay } from "./on-demand.ts";
import { path } from "./router.ts";

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function App() {
  const [, first, typed = "", , number] = path.value.split("/");
  if (!first) return <Home />;
  if (first === "privacy") return <Privacy />;
  const code = first === "t" && readCode(decoded(typed));
  if (!code) return <DeadEnd trouble="unknown" />;
  return number ? <Replay code={code} number={number} key={path.value} /> : <TablePage code={code} key={code} />;
}

const root = document.getElementById("app");
if (root) {
  effect(() => {
    document.documentElement.lang = language.value;
  });
  keepFocus(root);
  armSound();
  // The home screen is fetched beside the texts rather than after them.
  if (path.value === "/") extras().catch(() => {});
  speak(language.value).then(
    () => render(<App />, root),
    () => root.append("No connection. Please reload. Keine Verbindung. Bitte neu laden."),
  );
}
