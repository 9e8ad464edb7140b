import { useState } from "preact/hooks";
import { PRESET_NAMES, PRESETS, type Preset } from "../../shared/rules/index.ts";
import { OpenTable } from "../start/open-table.tsx";
import { t } from "../texts/index.ts";
import { Choice } from "../ui/controls/controls.tsx";
import { Link } from "../ui/controls/link.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { Entries, Prose } from "../ui/page/prose.tsx";
import { useTitle } from "../ui/page/use-title.ts";
import { Help } from "./help.tsx";

/** A link, since the page is also read without a script, where no button shows. */
const Play = () => (
  <Link to="/bots?play" class="button gold">
    {t().learn.page.play}
  </Link>
);

/** The rules away from any table, for each preset. It is also what a search engine lists. */
export function HelpPage() {
  const words = t().learn;
  const { presets, presetLines } = t().rules;
  const [preset, setPreset] = useState<Preset>("arena");
  const rules = PRESETS[preset];
  useTitle(words.page.title);
  return (
    <PageFrame title={words.rulesTitle}>
      <p>{words.otherNames}</p>
      <Play />
      <Choice
        label={words.ruleSet}
        value={preset}
        values={PRESET_NAMES}
        text={(name) => presets[name]}
        onChange={setPreset}
      />
      <Help rules={rules} players={rules.seats} heading="h2" />
      <Prose>
        <h2>{words.page.everyPub}</h2>
        <Entries entries={PRESET_NAMES.map((name) => [presets[name], presetLines[name]])} />
      </Prose>
      <Link to="/learn" class="button">
        {t().lesson.offer}
      </Link>
      <OpenTable />
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
