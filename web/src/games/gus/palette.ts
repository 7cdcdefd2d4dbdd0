/** How each colour of a board is drawn. Its shape goes by its place, so no two are alike. */

import type { Board } from "./view";

export interface Gem {
  hue: string;
  shape: number;
}

export type Palette = Record<string, Gem>;

// Colour words in English, Spanish and Czech, without accents as the server gives them
const HUES: [RegExp, string][] = [
  [/^(red|roj|cerven|rub)/, "#e8333a"],
  [/^(yellow|amarill|zlut|gold|dorad|oro$|zlat)/, "#ffd21f"],
  [/^(green|verde|zelen|e[ms]+erald)/, "#2fb45a"],
  [/^(blue|azul|modr)/, "#2b6fe6"],
  [/^(purple|violet|morad|lila|fialov)/, "#9348d6"],
  [/^(orange|naranja|oranz)/, "#ff8420"],
  [/^(pink|rosa|ruzov)/, "#ff8fc4"],
  [/^(brown|marron|cafe|hned)/, "#8d5a2f"],
  [/^(white|blanc|bil[aey]$)/, "#fbfbfb"],
  [/^(black|negr|cern)/, "#3a3a42"],
  [/^(gr[ae]y|gris|sed[aey]$|silver|plat)/, "#a2a8b0"],
  [/^(cyan|turq|tyrkys|teal|celeste)/, "#2fcfd6"],
];

export function paletteOf({ crystals }: Pick<Board, "crystals">): Palette {
  const names = Object.keys(crystals);
  const meant = names.map((name) => HUES.find(([word]) => word.test(name))?.[1]);
  const spare = HUES.map(([, hue]) => hue).filter((hue) => !meant.includes(hue));
  const gems = names.map((name, shape) => {
    const isFirstToMeanIt = meant.indexOf(meant[shape]) === shape;
    return [name, { hue: (isFirstToMeanIt && meant[shape]) || spare.shift() || "#888", shape }];
  });
  return Object.fromEntries(gems);
}

export const USUAL_PALETTE = paletteOf({ crystals: { red: 6, yellow: 6, green: 6, blue: 6 } });
