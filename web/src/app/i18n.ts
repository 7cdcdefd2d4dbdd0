/** Every word on the screen comes from a catalogue in locales/, in ICU message format. */

import { IntlMessageFormat } from "intl-messageformat";
import type shell from "../locales/en/app.json";

export type Values = Record<string, string | number | boolean | null | undefined>;

const LANGUAGE = "en";
const catalogues = import.meta.glob<Record<string, string>>("../locales/en/*.json", {
  eager: true,
  import: "default",
});
const formats = new Map<string, IntlMessageFormat>();

/** An expansion's catalogue names its game's under `extends`, and holds only what differs. */
function sourceOf(catalogue: string, key: string): string | undefined {
  const messages = catalogues[`../locales/${LANGUAGE}/${catalogue}.json`];
  return messages?.[key] ?? (messages?.extends && sourceOf(messages.extends, key));
}

/** For keys that only the server knows, such as an option's name. Undefined if there is none. */
export function lookUp(catalogue: string, key: string, values?: Values): string | undefined {
  const source = sourceOf(catalogue, key);
  if (source === undefined) return undefined;
  const format =
    formats.get(source) ?? new IntlMessageFormat(source, LANGUAGE, undefined, { ignoreTag: true });
  formats.set(source, format);
  return String(format.format(values));
}

/** A catalogue's `t`, with its keys checked by the compiler. */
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
  return new Intl.ListFormat(LANGUAGE, { type }).format(items);
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\u202a-\u202e\u2066-\u2069]/.test(name) ? `\u2068${name}\u2069` : name;
}
