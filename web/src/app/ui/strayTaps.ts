/**
 * People tap twice. By the second tap the first has been acted on, and something else may lie under
 * the finger. A control that is meant to be tapped in a row is marked `data-repeats`.
 */

const SECOND_TAP_MS = 700;
const NEARBY_PX = 24;
const ALREADY_MOVING_MS = 450;

let last: { x: number; y: number; at: number; hasActed: boolean } | undefined;
let ignoreUntil = 0;

/** Says that the tap just made has done something. */
export function ignoreSecondTap(): void {
  if (last && Date.now() - last.at < SECOND_TAP_MS) last.hasActed = true;
}

/** For a screen that has just appeared by itself. */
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
