/** Translates the screen's words, from the ICU message catalogues in locales/. */

import { IntlMessageFormat } from "intl-messageformat";
import english from "../locales/en";
import type shell from "../locales/en/app.json";
import { readStored, writeStored } from "./storage";

export type Values = Record<string, string | number | boolean | null | undefined>;
export type Language = keyof typeof LANGUAGES;

/** The languages on offer. English is bundled with the page, in case another can't be fetched. */
export const LANGUAGES = {
  en: { name: "English", load: async () => ({ default: english }) },
  es: { name: "Español", load: () => import("../locales/es") },
  cs: { name: "Čeština", load: () => import("../locales/cs") },
};

const formats = new Map<string, IntlMessageFormat>();
let current: Language = "en";
let catalogues = english;

export const language = (): Language => current;

async function loadLanguage(chosen: Language): Promise<void> {
  catalogues = (await LANGUAGES[chosen].load()).default;
  current = document.documentElement.lang = chosen;
  formats.clear();
  dispatchEvent(new Event("language-loaded"));
}

export async function chooseLanguage(chosen: Language): Promise<void> {
  writeStored("language", chosen);
  await loadLanguage(chosen).catch(() => {});
}

/** Loads the language that the player chose, or else the browser's first that we have. */
export async function followBrowserLanguage(): Promise<void> {
  const wanted = [
    readStored("language", ""),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  const known = wanted.find((tag): tag is Language => Object.keys(LANGUAGES).includes(tag ?? ""));
  await loadLanguage(known ?? "en").catch(() => {});
}

/** Finds a message's source. An expansion's catalogue falls back on the one that it `extends`. */
function sourceOf(catalogue: string, key: string): string | undefined {
  const messages = catalogues[`./${catalogue}.json`];
  return messages?.[key] ?? (messages?.extends && sourceOf(messages.extends, key));
}

/**
 * Translates a key that the compiler can't check, such as an option's. Undefined if it is missing.
 */
export function lookUp(catalogue: string, key: string, values?: Values): string | undefined {
  const source = sourceOf(catalogue, key);
  if (source === undefined) return undefined;
  const format =
    formats.get(source) ?? new IntlMessageFormat(source, current, undefined, { ignoreTag: true });
  formats.set(source, format);
  return String(format.format(values));
}

/** Makes a catalogue's `t` function, whose keys the compiler checks. */
export function translator<Catalogue>(catalogue: string) {
  return (key: keyof Catalogue & string, values?: Values): string => {
    const text = lookUp(catalogue, key, values);
    if (text === undefined) console.error(`No message ${key} in ${catalogue}`);
    return text ?? key;
  };
}

export const t = translator<typeof shell>("app");

export function gameText(game: string, key: string, values?: Values): string {
  return translator<Record<string, string>>(game)(key, values);
}

export function listOf(items: string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(current, { type }).format(items);
}

/** Formats a time, in seconds since 1970, as a short date. */
export function dayOf(seconds: number): string {
  const date = new Date(1000 * seconds);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(current, { day: "numeric", month: "short", year });
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\u202a-\u202e\u2066-\u2069]/.test(name) ? `\u2068${name}\u2069` : name;
}
