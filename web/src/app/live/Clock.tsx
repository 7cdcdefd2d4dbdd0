import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { classes } from "../ui/classes";

const URGENT_SECONDS = 10;

/** The deadline is by this page's own `performance.now()`, since a phone's clock may be wrong. */
export function Clock({ deadline }: { deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return (
    <span
      class={classes("clock", { urgent: seconds <= URGENT_SECONDS })}
      role="timer"
      aria-label={t("clock.left", { seconds })}
    >
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}
