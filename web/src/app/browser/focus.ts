/** Keeps the keyboard's focus nearby when the control that had it is disabled or removed. */

let usesKeyboard = false;
// From the control that last had the focus, outward
let focusPath: Element[] = [];

addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);
addEventListener("focusin", (event) => {
  focusPath = event.composedPath().filter((each) => each instanceof Element);
});

export function keepTheFocus(): void {
  const active = document.activeElement;
  if (!usesKeyboard || (active && active !== document.body && !active.matches(":disabled"))) return;
  const group = focusPath.slice(1).find((each) => each.isConnected && each instanceof HTMLElement);
  const isTooWide = !group || group.matches("body, #app, main");
  const wider = ["dialog[open]", ".table-controls", "main"].map((it) => document.querySelector(it));
  const target = (isTooWide ? wider.find(Boolean) : group) as HTMLElement | null | undefined;
  // Not a button, which a second Enter would press.
  if (target && !target.hasAttribute("tabindex")) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
}
