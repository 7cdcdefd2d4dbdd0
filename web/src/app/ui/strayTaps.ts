/**
 * Swallows taps that are not meant for what they hit: the second of a double tap, and one aimed at
 * what a new screen has just covered. A control for repeated taps is marked `data-repeats`.
 */

const SECOND_TAP_MS = 700;
const NEARBY_PX = 24;
const ALREADY_MOVING_MS = 450;

let last: { x: number; y: number; at: number; hasActed: boolean } | undefined;
let ignoreUntil = 0;

/** Marks the last tap as having acted, so that another at the same spot is ignored for a moment. */
export function ignoreSecondTap(): void {
  if (last && Date.now() - last.at < SECOND_TAP_MS) last.hasActed = true;
}

/** Ignores all taps for a moment, as when a screen has just appeared by itself. */
export function ignoreTapsBriefly(): void {
  ignoreUntil = Date.now() + ALREADY_MOVING_MS;
}

function onTap(event: MouseEvent): void {
  // The keyboard, or a label passing a tap on to its input
  if (event.detail === 0) return;
  const { clientX: x, clientY: y } = event;
  const at = Date.now();
  const isNear = last !== undefined && Math.hypot(x - last.x, y - last.y) < NEARBY_PX;
  if (at < ignoreUntil || (last?.hasActed && isNear && at - last.at < SECOND_TAP_MS)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    const repeats = (event.target as Element).closest?.("[data-repeats]");
    last = repeats ? undefined : { x, y, at, hasActed: false };
  }
}

addEventListener("click", onTap, { capture: true });
