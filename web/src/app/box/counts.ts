/** A box's counts. The option `box` has the same shape, with only what differs. */

import type { BoxInfo } from "../net/schema";

export type Counts = BoxInfo["box"];

/** The names under a key, each with its count. A key with one number has the empty name. */
export function countsAt(box: Counts, key: string): Record<string, number> {
  const value = box[key] ?? {};
  return typeof value === "number" ? { "": value } : value;
}

export const countAt = (box: Counts, key: string, name = "") => countsAt(box, key)[name] ?? 0;

export const totalAt = (box: Counts, key: string) =>
  Object.values(countsAt(box, key)).reduce((sum, count) => sum + count, 0);

/** A key that is back at its printed counts is left out, so that it follows the players again. */
export function withCount(
  changes: Counts,
  printed: Counts,
  [key, name]: [string, string],
  count: number,
): Counts {
  const { [key]: _, ...others } = changes;
  const counts = { ...countsAt(changes, key), [name]: count };
  if (Object.entries(counts).every(([each, it]) => it === countAt(printed, key, each)))
    return others;
  return { ...others, [key]: name === "" ? count : counts };
}

/** As TOML. What is unchanged is written as a comment, so that the file suits any table. */
export function boxFile(changes: Counts, box: Counts, titleOf: (key: string) => string): string {
  const isNumber = (key: string) => typeof box[key] === "number";
  // In TOML, a plain key would otherwise belong to the table above it.
  const keys = Object.keys(box).sort((one, other) => +isNumber(other) - +isNumber(one));
  const linesOf = (key: string) => {
    const own = countsAt(changes, key);
    const counts = Object.entries({ ...countsAt(box, key), ...own }).map(
      ([name, count]) =>
        `${name in own ? "" : "# "}${name ? JSON.stringify(name) : key} = ${count}`,
    );
    return [`# ${titleOf(key)}`, ...(isNumber(key) ? [] : [`[${key}]`]), ...counts, ""];
  };
  return keys.flatMap(linesOf).join("\n");
}
