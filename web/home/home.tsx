import { load } from "../browser/saved.ts";
import { JoinForm } from "../start/join-form.tsx";
import { LocalModes, OpenTable } from "../start/open-table.tsx";
import { t } from "../texts/index.ts";
import { Icon } from "../ui/controls/icon-button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { LanguageSwitch } from "../ui/page/language-switch.tsx";
import { About } from "./about.tsx";
import { AfterFirstFrame } from "./after-first-frame.tsx";
import { DailyLine } from "./daily-line.tsx";
import { Scene } from "./scene.tsx";
import { YourTables } from "./your-tables.tsx";

/** One line of plain links for all that a quick table does not need. */
const QuietLine = () => (
  <div class="quiet-line">
    <Link to="/book">{t().home.keepBook}</Link>
    <Link to="/tournament">{t().home.runTournament}</Link>
    {load("ruleSets")?.[0] && <Link to="/rules">{t().rules.sets.yours}</Link>}
  </div>
);

function BotRecord() {
  const { games = 0, lost = 0 } = load("againstBots") ?? {};
  return games > 0 ? <p class="bot-record">{t().home.botRecord(lost, games)}</p> : null;
}

export const Home = () => (
  <main class="page home">
    <LanguageSwitch />
    <Scene />
    <header class="welcome">
      <h1>Schocken</h1>
      <p>{t().home.tagline}</p>
    </header>
    <div class="ways-in">
      <YourTables />
      <OpenTable look="main" />
      <JoinForm />
      <DailyLine />
      <LocalModes />
      <BotRecord />
      <Link to="/learn" class="learn-link">
        <Icon name="bulb" />
        {t().lesson.offer}
      </Link>
      <QuietLine />
    </div>
    <AfterFirstFrame>
      <About />
    </AfterFirstFrame>
  </main>
);
