// A page that stays open on a desk must not silence its player's phone all week.
const UNTOUCHED_MS = 10 * 60_000;

let touchedAt = Date.now();
for (const event of ["pointerdown", "keydown", "visibilitychange"])
  document.addEventListener(event, () => (touchedAt = Date.now()), true);

/** Whether the page is in sight, and has been touched lately. */
export const isLookedAt = (): boolean => !document.hidden && Date.now() - touchedAt < UNTOUCHED_MS;
