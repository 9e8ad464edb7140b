import { batch, signal } from "@preact/signals";
import { load, save } from "../app/saved.ts";
import type { en } from "./en.ts";

/** A visitor downloads one language only. */
const CATALOGUES = {
  de: async () => (await import("./de.ts")).de,
  en: async () => (await import("./en.ts")).en,
};
export type Language = keyof typeof CATALOGUES;

const isLanguage = (tag: string | undefined): tag is Language => tag === "de" || tag === "en";

const preferred = [load("language"), ...(globalThis.navigator?.languages ?? [])].map((tag) => tag?.slice(0, 2));

export const language = signal<Language>(preferred.find(isLanguage) ?? "en");

const catalogue = signal<typeof en>();

/** Must have finished once before anything is drawn. */
export async function speak(chosen: Language): Promise<void> {
  const texts = await CATALOGUES[chosen]();
  batch(() => {
    catalogue.value = texts;
    language.value = chosen;
  });
}

export function chooseLanguage(chosen: Language): void {
  save("language", chosen);
  // After a deploy the file may be gone. A reload brings the new one, and costs nobody their seat.
  speak(chosen).catch(() => navigator.onLine && location.reload());
}

/** The texts in the present language. A component that calls this is drawn again when the language changes. */
export const t = () => catalogue.value as typeof en;

export function madeUpName(): string {
  const any = (words: string[]) => words[Math.floor(Math.random() * words.length)];
  return `${any(t().moods)} ${any(t().animals)}`;
}
