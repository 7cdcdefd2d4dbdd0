/** Builds a class attribute from the first class, and each of the others whose value is truthy. */
export function classes(always: string, states: Record<string, unknown>): string {
  return [always, ...Object.keys(states).filter((name) => states[name])].join(" ");
}
