import { stringify } from "smol-toml";
import { type Counts, countsAt } from "./counts";

/** Writes a box as TOML. Unchanged counts are commented out, so that the file suits any table. */
export function boxFile(changes: Counts, box: Counts, titleOf: (key: string) => string): string {
  const isNumber = (key: string) => typeof box[key] === "number";
  // In TOML, a plain key would otherwise belong to the table above it.
  const keys = Object.keys(box).sort((one, other) => +isNumber(other) - +isNumber(one));

  function sectionOf(key: string): string {
    const changed = countsAt(changes, key);
    const counts = Object.entries({ ...countsAt(box, key), ...changed }).map(
      ([name, count]) => (name in changed ? "" : "# ") + stringify({ [name || key]: count }),
    );
    const header = isNumber(key) ? "" : stringify({ [key]: {} });
    return `# ${titleOf(key)}\n${header}${counts.join("")}`;
  }
  return keys.map(sectionOf).join("\n");
}
