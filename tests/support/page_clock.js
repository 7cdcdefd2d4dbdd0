// A page's clock, which stands still until the test moves it. So a test never sleeps through the
// client's pauses, and nothing fades or times out because the machine is busy.
(() => {
  // A shorter timer only puts work off to a later frame, so it runs in real time.
  const SHORTEST_HELD_MS = 101;
  // A longer one gives up on the server, or clears something away that has been read.
  const LONGEST_PAUSE_MS = 4000;
  // People take at least this long to see a screen and aim at it.
  const AIMING_MS = 700;
  const POLL_MS = 5;

  const real = { setTimeout, setInterval, clearTimeout, now: performance.now };
  for (const name in real) real[name] = real[name].bind(name === "now" ? performance : window);
  const [start, held] = [Date.now(), new Map()];
  let passed = 0;
  let isAiming = true;

  // The site's tabs and peers watch each other, and those have other clocks.
  const isSetByTheSite = () => /assets\/(site|room|door)-/.test(new Error().stack.split("\n")[3]);

  Date.now = () => start + passed;
  performance.now = () => real.now() + passed;
  for (const name of ["setTimeout", "setInterval"]) {
    window[name] = (act, ms = 0, ...rest) => {
      if (ms < SHORTEST_HELD_MS || isSetByTheSite()) return real[name](act, ms, ...rest);
      const id = real.setTimeout(() => {});
      held.set(id, { id, act, ms, due: passed + ms, repeats: name === "setInterval" });
      return id;
    };
  }
  window.clearTimeout = window.clearInterval = (id) => {
    held.delete(id);
    real.clearTimeout(id);
  };

  const inOrder = () => [...held.values()].sort((one, other) => one.due - other.due);
  const after = (ms) => new Promise((go) => real.setTimeout(go, ms));
  // Preact runs effects, which set most of the timers, just after the next frame.
  const effects = () => new Promise(requestAnimationFrame).then(() => after(0));

  function fire(timer) {
    if (!held.has(timer.id)) return;
    passed = Math.max(passed, timer.due);
    if (timer.repeats) timer.due = passed + timer.ms;
    else held.delete(timer.id);
    timer.act();
  }

  async function until(selector, patienceMs, meanwhile) {
    const deadline = real.now() + patienceMs;
    while (!document.querySelector(selector)) {
      if (real.now() > deadline) throw new Error(`Gave up waiting for ${selector}`);
      await meanwhile();
    }
  }

  window.pageClock = {
    waitFor: (selector, patienceMs) => until(selector, patienceMs, () => after(POLL_MS)),

    skipTo: (selector, patienceMs) =>
      until(selector, patienceMs, async () => {
        await effects();
        const pause = inOrder().find(({ ms }) => ms <= LONGEST_PAUSE_MS);
        if (pause && !document.querySelector(selector)) fire(pause);
      }),

    async advance(ms) {
      await effects();
      passed += ms;
      for (const timer of inOrder()) if (timer.due <= passed) fire(timer);
      await effects();
    },

    async settle() {
      await effects();
      for (const each of document.getAnimations()) {
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
      }
      await effects();
    },

    /** The next tap comes so soon after the last, and the client may ignore it. */
    tapAgainAfter(ms) {
      passed += ms;
      isAiming = false;
    },

    aimAgain: () => (isAiming = true),
  };

  const aim = () => (passed += isAiming ? AIMING_MS : 0);
  const isPress = ({ key }) => key === "Enter" || key === " ";
  addEventListener("pointerdown", aim, true);
  addEventListener("keydown", (event) => isPress(event) && aim(), true);
  addEventListener("keyup", (event) => isPress(event) && (isAiming = true), true);

  // The client ignores a tap by stopping it at the window, so this must be the first listener there.
  let arrived;
  document.addEventListener("click", (tap) => (arrived = tap), true);
  addEventListener(
    "click",
    (tap) => {
      const [mustArrive, target] = [isAiming && tap.detail > 0, tap.target];
      isAiming = true;
      real.setTimeout(() => {
        if (mustArrive && !(arrived?.timeStamp >= tap.timeStamp)) {
          throw new Error(`A tap was swallowed: ${target.outerHTML.slice(0, 200)}`);
        }
      });
    },
    true,
  );
})();
