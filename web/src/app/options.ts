/** Compares a table's options with a game's defaults and presets. */

import { gameText, type Values } from "./i18n";
import type { GameInfo } from "./net/types";

type Options = Record<string, unknown>;

export function defaultsOf(game: GameInfo | undefined): Options {
  const options = Object.entries(game?.options ?? {});
  return Object.fromEntries(options.map(([name, option]) => [name, option.default]));
}

export const isSetTo = (options: Options, values: Options) =>
  Object.entries(values).every(
    ([name, it]) => JSON.stringify(options[name]) === JSON.stringify(it),
  );

/** Describes an option. A file option that has a preset's value gets that preset's description. */
export function aboutOption(game: GameInfo, options: Options, name: string, values?: Values) {
  const option = game.options[name];
  if (option?.type !== "file" || isSetTo(options, { [name]: option.default }))
    return gameText(game.name, `option.${name}.about`, values);
  const [preset] =
    Object.entries(game.presets).find(([, its]) => name in its && isSetTo(options, its)) ?? [];
  return gameText(game.name, preset ? `preset.${preset}.about` : `option.${name}.custom`);
}
