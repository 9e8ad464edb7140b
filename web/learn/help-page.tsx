import { useState } from "preact/hooks";
import { PRESET_NAMES, PRESETS, type Preset } from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";
import { Choice } from "../ui/controls.tsx";
import { Link } from "../ui/link.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { Help } from "./help.tsx";

/** The help away from any table, for each preset. */
export function HelpPage() {
  const words = t().learn;
  const [preset, setPreset] = useState<Preset>("arena");
  const rules = PRESETS[preset];
  return (
    <PageFrame title={words.rulesTitle}>
      <Choice
        label={words.ruleSet}
        value={preset}
        values={PRESET_NAMES}
        text={(name) => t().rules.presets[name]}
        onChange={setPreset}
      />
      <Help rules={rules} players={rules.seats} heading="h2" />
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
