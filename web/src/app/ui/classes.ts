/** A class attribute: the first class, and each of the others that holds. */
export function classes(always: string, states: Record<string, unknown>): string {
  return [always, ...Object.keys(states).filter((name) => states[name])].join(" ");
}
