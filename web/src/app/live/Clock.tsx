import { useEffect, useState } from "preact/hooks";
import { HOUR, MINUTE } from "../durations";
import { t } from "../i18n";
import { classes } from "../ui/classes";

const URGENT_SECONDS = 10;

/** Counts down to a deadline, given by `performance.now()` since a phone's clock may be wrong. */
export function Clock({ deadline }: { deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const long = seconds >= HOUR && longTime(seconds);
  return (
    <span
      class={classes("clock", { urgent: seconds <= URGENT_SECONDS })}
      role="timer"
      aria-label={long ? t("clock.long_left", { time: long }) : t("clock.left", { seconds })}
    >
      {long || `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`}
    </span>
  );
}

function longTime(seconds: number): string {
  const hours = Math.round(seconds / HOUR);
  return t("clock.long", { days: Math.floor(hours / 24), hours: hours % 24 });
}
