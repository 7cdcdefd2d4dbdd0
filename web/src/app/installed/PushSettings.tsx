import { useState } from "preact/hooks";
import { t } from "../i18n";
import { OptionWords, SwitchRow } from "../lobby/OptionRows";
import { useAction } from "../net/useAction";
import { readStored, writeStored } from "../storage";
import { Button, IconButton } from "../ui/Button";
import { FailureMessage } from "../ui/FailureMessage";
import { pushState, turnPushOff, turnPushOn } from "./push";

/** The switch for push notifications. If they are wanted and unavailable, it says why. */
export function PushSwitch({ isWanted }: { isWanted: boolean }) {
  const { failure, run } = useAction();
  const state = pushState();
  const canSwitch = state === "on" || state === "off";
  if (!canSwitch && !isWanted) return null;
  return (
    <section class="panel options">
      {canSwitch ? (
        <SwitchRow
          label={t("notices.title")}
          about={t("notices.about")}
          value={state === "on"}
          onChange={(isOn) => run(isOn ? turnPushOn : turnPushOff)}
        />
      ) : (
        <div class="option">
          <OptionWords label={t("notices.title")} about={t(`notices.${state}`)} />
        </div>
      )}
      <FailureMessage text={failure && t("notices.failed")} />
    </section>
  );
}

/** Offers push notifications in a slow game, once on each device. */
export function PushOffer() {
  const { busy, failure, run } = useAction();
  const [, redraw] = useState(0);
  const state = pushState();
  if (!["off", "needs_installing"].includes(state) || readStored("notices", null) !== null)
    return null;

  function decline() {
    writeStored("notices", false);
    redraw(1);
  }

  return (
    <div class="nudge">
      <p aria-live="polite">
        {t(
          failure
            ? "notices.failed"
            : state === "off"
              ? "notices.offer"
              : "notices.needs_installing",
        )}
      </p>
      {state === "off" && (
        <Button look="primary" disabled={busy} onClick={() => run(turnPushOn)}>
          {t("notices.yes")}
        </Button>
      )}
      <IconButton icon="close" label={t("notices.no")} onClick={decline} />
    </div>
  );
}
