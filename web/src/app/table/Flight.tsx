import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../ui/useMotion";

interface Props {
  /** Where it starts and ends, as CSS selectors. */
  from: string;
  to: string;
  ms: number;
  /** Whether it is held up large over the board on its way. */
  pausesOverBoard?: boolean;
  children: ComponentChildren;
}

export const atSeat = (seat: number) => `.seat[data-seat="${seat}"]`;

/** Flies its children from one part of the table to another. */
export function Flight({ from, to, ms, pausesOverBoard, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const own = element.current?.getBoundingClientRect();
    if (!own || prefersReducedMotion()) return;
    const stop = (selector: string, offset: number, share: number, rotation: number): Keyframe => {
      const box = (document.querySelector(selector) ?? document.body).getBoundingClientRect();
      const x = box.left + (box.width - own.width) / 2 - own.left;
      const y = box.top + (box.height - own.height) / 2 - own.top;
      const scale = Math.max(0.2, Math.min(1, (share * box.height) / own.height));
      const transform = `translate(${x}px, ${y}px) scale(${scale}) rotate(${rotation}deg)`;
      return { transform, offset, opacity: 1, easing: "ease-in-out" };
    };
    const held = pausesOverBoard ? [0.25, 0.75].map((at) => stop(".table-board", at, 0.7, 0)) : [];
    const frames = [stop(from, 0, 0.8, -14), ...held, stop(to, 1, 1, 0)];
    const motion = element.current?.animate(frames, { duration: ms, fill: "forwards" });
    return () => motion?.cancel();
  }, []);
  return (
    <div ref={element} class="in-flight" aria-hidden="true">
      {children}
    </div>
  );
}
