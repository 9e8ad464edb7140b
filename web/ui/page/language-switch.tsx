import { useState } from "preact/hooks";
import { LANGUAGE_TAGS, LANGUAGES, type Language } from "../../../shared/languages.ts";
import { chooseLanguage, language, t } from "../../texts/index.ts";
import { Button } from "../controls/button.tsx";

/** Where it `isBrief`, it leaves out the language that the page is in. */
export function LanguageSwitch({ isBrief = false }) {
  const [hasFailed, setFailed] = useState(false);
  const choose = async (tag: Language) => setFailed(!(await chooseLanguage(tag)));
  return (
    <div class="languages">
      {LANGUAGE_TAGS.filter((tag) => !isBrief || tag !== language.value).map((tag) => (
        <Button key={tag} look="none" lang={tag} pressed={language.value === tag} onClick={() => choose(tag)}>
          {LANGUAGES[tag]}
        </Button>
      ))}
      {hasFailed && (
        <p class="problem" role="alert">
          {t().common.languageMissing}
        </p>
      )}
    </div>
  );
}
