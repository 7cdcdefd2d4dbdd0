import { translator } from "../../app/i18n";
import type catalogue from "../../locales/en/gus.json";

export const t = translator<typeof catalogue>("gus");

/** Translates a colour. A custom board's colours keep the names that its file gave them. */
export function colourName(name: string): string {
  return t("colour", { name });
}

export function colourNames(names: string[]): string {
  return names.map(colourName).join(", ");
}
