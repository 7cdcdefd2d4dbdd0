import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { isAudioAllowed } from "../sound/synth";
import { Button } from "../ui/Button";

/** Asks for the one tap that a browser needs before a shared screen can make sounds. */
export function AllowSound() {
  const [isTouched, setTouched] = useState(isAudioAllowed);
  const follow = () => setTouched(true);
  useEffect(() => {
    addEventListener("touched", follow);
    return () => removeEventListener("touched", follow);
  }, []);
  if (isTouched) return null;
  return (
    <div class="sound-sign">
      <Button look="primary" icon="sound" onClick={follow}>
        {t("sound.allow")}
      </Button>
    </div>
  );
}
