// These texts come with their page, and not with the catalogue that every visitor has to fetch.
import { daily as de } from "./de/daily.ts";
import { daily as en } from "./en/daily.ts";
import { language } from "./index.ts";

export const dailyTexts = (): typeof en => ({ en, de })[language.value];
