import { useState } from "preact/hooks";

/** State that goes back to its first value whenever the key changes, with no stale render. */
export function useKeyedState<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const [held, setHeld] = useState({ key, value: initial });
  return [held.key === key ? held.value : initial, (value) => setHeld({ key, value })];
}
