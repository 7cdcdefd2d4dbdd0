/** Helpers for arrays. `at` and `findLastIndex` are newer than the browsers of many televisions. */

export const last = <T>(items: readonly T[]): T | undefined => items[items.length - 1];

/** Returns the item at that index, wrapping round at either end. */
export function wrappedAt<T>(items: readonly T[], index: number): T | undefined {
  return items[((index % items.length) + items.length) % items.length];
}

/** Returns the index of the last item that passes the test, or -1. */
export function lastIndex<T>(items: readonly T[], test: (item: T) => boolean): number {
  let index = items.length - 1;
  while (index >= 0 && !test(items[index] as T)) index--;
  return index;
}

/** A copy with one item changed. */
export function withItem<T>(items: T[], index: number, item: T): T[] {
  return items.map((each, at) => (at === index ? item : each));
}

/** A copy that lacks one of each of those items. */
export function without<T>(items: T[], gone: T[]): T[] {
  const left = [...items];
  for (const item of gone) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

export const range = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index);
