import { useState } from "preact/hooks";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../texts/index.ts";
import { Button } from "./button.tsx";

export function LanguageSwitch() {
  const [hasFailed, setFailed] = useState(false);
  const choose = async (tag: Language) => setFailed(!(await chooseLanguage(tag)));
  return (
    <div class="languages">
      {(Object.keys(LANGUAGES) as Language[]).map((tag) => (
        <Button key={tag} look="none" lang={tag} pressed={language.value === tag} onClick={() => choose(tag)}>
          {LANGUAGES[tag].name}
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
