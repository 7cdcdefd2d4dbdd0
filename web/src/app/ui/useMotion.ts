import { useLayoutEffect, useRef } from "preact/hooks";

export interface Point {
  x: number;
  y: number;
}

/** Returns the CSS transform that moves to a point. */
export function moveTo({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

export function prefersReducedMotion(): boolean {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Runs keyframes that CSS can't know beforehand on an element, once for each new key. */
export function useMotion<E extends Element>(key: unknown, frames: Keyframe[] | null, ms: number) {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const motion =
      frames && !prefersReducedMotion() ? element.current?.animate(frames, ms) : undefined;
    return () => motion?.cancel();
  }, [key]);
  return element;
}
