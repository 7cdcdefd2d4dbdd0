import { useRef } from "preact/hooks";
import type { Point } from "./useMotion";

// A finger or a mouse that slips this far is still tapping.
const SLIP_PX = 6;
const WHEEL_PX_A_DOUBLING = 400;

/** Handles dragging, pinching and the wheel. Each change moves `from` to `to`, scaled by `zoom`. */
export function useGestures(onChange: (from: Point, to: Point, zoom: number) => void) {
  const fingers = useRef(new Map<number, Point>()).current;
  const hasDragged = useRef(false);
  const pointOf = ({ clientX: x, clientY: y }: MouseEvent) => ({ x, y });
  const lift = (event: PointerEvent) => void fingers.delete(event.pointerId);

  function grip() {
    const [one = { x: 0, y: 0 }, other = one] = fingers.values();
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return { middle, span: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) fingers.clear();
      hasDragged.current = fingers.size > 0;
      fingers.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event: PointerEvent & { currentTarget: Element }) {
      const [was, now] = [fingers.get(event.pointerId), pointOf(event)];
      if (!was || event.buttons === 0) return;
      hasDragged.current ||= Math.hypot(now.x - was.x, now.y - was.y) > SLIP_PX;
      if (!hasDragged.current) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const before = grip();
      fingers.set(event.pointerId, now);
      onChange(before.middle, grip().middle, grip().span / before.span);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onClickCapture(event: MouseEvent) {
      if (hasDragged.current && event.detail > 0) event.stopPropagation();
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      onChange(pointOf(event), pointOf(event), 2 ** (-event.deltaY / WHEEL_PX_A_DOUBLING));
    },
  };
}
