// The page's language. It is the one value that every screen shares without being handed it.
import { computed, signal } from "@preact/signals";
import { load, save } from "../app/saved.ts";
import type { en } from "./en.ts";

/** The one list of languages. Each catalogue is a download of its own, and a visitor gets only theirs. */
export const LANGUAGES = {
  de: { name: "Deutsch", fetch: async () => (await import("./de.ts")).de },
  en: { name: "English", fetch: async () => (await import("./en.ts")).en },
};
export type Language = keyof typeof LANGUAGES;
export type Catalogue = typeof en;

export const NO_CATALOGUE = "No connection. Please reload. Keine Verbindung. Bitte neu laden.";

const loaded = signal<{ language: Language; catalogue: Catalogue }>();

export const language = computed(() => loaded.value?.language ?? "en");

/** The texts in the present language. A component that calls this is drawn again when the language changes. */
export const t = () => loaded.value?.catalogue as Catalogue;

const isLanguage = (tag = ""): tag is Language => Object.hasOwn(LANGUAGES, tag);

/** The visitor's own choice comes first, then the `lang` of the address, which a search engine may have linked to. */
export function preferredLanguage(): Language {
  const wishes = [load("language"), new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  return wishes.map((tag) => tag?.slice(0, 2)).find(isLanguage) ?? "en";
}

/** Must have finished once before anything is drawn. */
export async function loadLanguage(chosen: Language): Promise<void> {
  loaded.value = { language: chosen, catalogue: await LANGUAGES[chosen].fetch() };
}

/** False if that language is not on the device and cannot be fetched now. */
export async function chooseLanguage(chosen: Language): Promise<boolean> {
  try {
    await loadLanguage(chosen);
  } catch {
    return false;
  }
  save("language", chosen);
  return true;
}

export function madeUpName(): string {
  const any = (words: string[]) => words[Math.floor(Math.random() * words.length)];
  return `${any(t().home.moods)} ${any(t().home.animals)}`;
}
