// The page behind a rule set's link. Without one, it lists the sets that this browser keeps.
import { useState } from "preact/hooks";
import { LocalModes, OpenTable } from "../start/open-table.tsx";
import { fieldProblem } from "../texts/field-problem.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { UpdateFirst } from "../ui/page/update.tsx";
import { KeepForm } from "./keep-form.tsx";
import { keptSets } from "./kept.ts";
import { KeptList } from "./kept-list.tsx";
import { packRuleSet, pathTo, type RuleSet, unpackRuleSet } from "./link.ts";
import { RulesSlate } from "./summary.tsx";

const HomeLink = () => <Link to="/">{t().common.home}</Link>;

function OneSet({ set }: { set: RuleSet }) {
  const words = t().rules.sets;
  const { name, ...settings } = set;
  return (
    <PageFrame title={name || words.untitled}>
      <OpenTable look="main" chosen={settings} />
      <LocalModes ruleSet={packRuleSet(set)} />
      <RulesSlate {...settings} />
      <details class="folded rule-sets">
        <summary>{words.keepOrShare}</summary>
        <KeepForm set={set} />
      </details>
      <HomeLink />
    </PageFrame>
  );
}

function YourSets() {
  const words = t().rules.sets;
  const [sets, setSets] = useState(keptSets);
  return (
    <PageFrame title={words.yours}>
      <KeptList
        sets={sets}
        onForgotten={() => setSets(keptSets())}
        entry={(set, label) => (
          <Link class="entry" to={pathTo(set)}>
            {label}
          </Link>
        )}
      />
      <p>{sets.length > 0 ? words.howToMake : words.none}</p>
      <OpenTable look={sets.length === 0 ? "main" : "plain"} />
      <HomeLink />
    </PageFrame>
  );
}

function Mangled() {
  const [title, advice] = t().rules.sets.mangled;
  return (
    <PageFrame title={title}>
      <p role="alert">{advice}</p>
      <HomeLink />
    </PageFrame>
  );
}

/** The link is whole, so its rules are either of a newer release or make no sense. */
function Refused({ field, tryAgain }: { field: string; tryAgain: () => void }) {
  const words = t().rules;
  const [title, advice] = words.sets.refused;
  return (
    <PageFrame title={title}>
      <p class="problem" role="alert">
        {fieldProblem(field) ?? words.notAllowed(field === "name" ? words.sets.name : words.houseRules)}
      </p>
      <p>{advice}</p>
      <Button look="main" onClick={tryAgain}>
        {t().common.retry}
      </Button>
      <HomeLink />
    </PageFrame>
  );
}

/** `packed` is what follows the "#" of the link. */
export function RulesPage({ packed }: { packed: string }) {
  if (!packed) return <YourSets />;
  const read = unpackRuleSet(packed);
  if (read.ok) return <OneSet set={read.value} />;
  const { field } = read;
  if (field === undefined) return <Mangled />;
  return <UpdateFirst>{(tryAgain) => <Refused field={field} tryAgain={tryAgain} />}</UpdateFirst>;
}
