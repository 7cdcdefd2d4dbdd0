import { useState } from "preact/hooks";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../i18n";
import { readStored, writeStored } from "../storage";
import { Button } from "./Button";
import { Icon } from "./Icon";

export function LanguagePicker() {
  return (
    <label class="language">
      <Icon name="globe" />
      <select
        aria-label={t("language")}
        value={language()}
        onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The language, sound and reactions, which each player chooses for their own device. */
export function Preferences() {
  const [muted, toggleSound] = useSwitch("muted");
  const [hidesReactions, toggleReactions] = useSwitch("no_reactions");
  return (
    <div class="preferences">
      <LanguagePicker />
      <Button icon={muted ? "mute" : "sound"} onClick={toggleSound}>
        {t(muted ? "sound.off" : "sound.on")}
      </Button>
      <Button icon="smile" onClick={toggleReactions}>
        {t(hidesReactions ? "reactions.off" : "reactions.on")}
      </Button>
    </div>
  );
}

function useSwitch(key: "muted" | "no_reactions") {
  const [isOn, setOn] = useState(readStored(key, false));
  function toggle() {
    writeStored(key, !isOn);
    setOn(!isOn);
  }
  return [isOn, toggle] as const;
}
