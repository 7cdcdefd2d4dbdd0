import { t } from "../i18n";
import type { Sitting } from "../net/sitting";
import { useAction } from "../net/useAction";
import { Failure } from "../ui/NameField";
import { OptionWords, SwitchRow } from "./OptionRows";

const CLOCKS = [0, 30, 60, 120, 300];

/** What the host may change even during a game. */
export function Settings({ sitting: { table, askAsHost } }: { sitting: Sitting }) {
  const { clock, hints } = table.settings;
  const { failure, run } = useAction();
  const change =
    askAsHost && ((changes: object) => run(() => askAsHost("POST", "settings", changes)));
  return (
    <section class="panel options">
      <h2>{t("settings.title")}</h2>
      <div class="option">
        <OptionWords label={t("settings.clock")} about={t("settings.clock.about")} />
        <select
          aria-label={t("settings.clock")}
          value={clock}
          disabled={!change}
          onChange={(event) => change?.({ clock: Number(event.currentTarget.value) })}
        >
          {[...new Set([...CLOCKS, clock])].map((seconds) => (
            <option key={seconds} value={seconds}>
              {t("settings.seconds", { seconds })}
            </option>
          ))}
        </select>
      </div>
      <SwitchRow
        label={t("settings.hints")}
        about={t("settings.hints.about")}
        value={hints}
        onChange={change && ((value) => change({ hints: value }))}
      />
      <Failure text={failure} />
    </section>
  );
}
