import { useEffect, useState } from "preact/hooks";
import { playSound, type Sound } from "../sound/synth";
import { prefersReducedMotion } from "../ui/useMotion";

/** Counts up to `steps`, for a screen that shows its parts one at a time. */
export function useStepwise(
  steps: number,
  ms: (step: number) => number,
  sound: (step: number) => Sound,
) {
  const [count, setCount] = useState(prefersReducedMotion() ? steps : 0);
  useEffect(() => {
    if (count > 0) playSound(sound(count - 1));
    if (count >= steps) return;
    const timer = setTimeout(() => setCount(count + 1), ms(count));
    return () => clearTimeout(timer);
  }, [count]);
  return { count, isDone: count >= steps, finish: () => setCount(steps) };
}
