import { stringify } from "smol-toml";
import { t } from "./text";
import type { Board } from "./view";

// `crystals` is last, since in TOML a key after a table would belong to it.
const KEYS = [
  "forest",
  "homes",
  "lucky_stones",
  "gem_eaters",
  "die",
  "recipes",
  "crystals",
] as const;

/** Writes a board as TOML, with each key explained in the player's language. */
export function boardFile(board: Board): File {
  const parts = KEYS.map((key) => {
    const toml = stringify({ [key]: board[key] });
    // One recipe a line, since that list is long.
    const laidOut = key === "recipes" ? toml.replace(/([[,]) /g, "$1\n  ") : toml;
    return `# ${t(`file.${key}`)}\n${laidOut}`;
  });
  return new File([parts.join("\n")], "board.toml", { type: "application/toml" });
}
