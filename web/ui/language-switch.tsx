import { chooseLanguage, language } from "../texts/index.ts";

const LANGUAGES = [
  ["de", "Deutsch"],
  ["en", "English"],
] as const;

export const LanguageSwitch = () => (
  <div class="languages">
    {LANGUAGES.map(([tag, name]) => (
      <button
        type="button"
        key={tag}
        lang={tag}
        aria-pressed={language.value === tag}
        onClick={() => chooseLanguage(tag)}
      >
        {name}
      </button>
    ))}
  </div>
);
