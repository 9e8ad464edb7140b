// These texts come with the first result, and not with the catalogue that every visitor has to fetch.
import { result as de } from "./de/result.ts";
import { result as en } from "./en/result.ts";
import { language } from "./index.ts";

export const resultTexts = (): typeof en => ({ en, de })[language.value];
