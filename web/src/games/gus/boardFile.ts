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
  const parts = KEYS.map((key) => `# ${t(`file.${key}`)}\n${stringify({ [key]: board[key] })}`);
  return new File([parts.join("\n")], "board.toml", { type: "application/toml" });
}
