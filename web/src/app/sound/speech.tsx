/** Reads words aloud for a player who can't read, in a voice that is on the device itself. */

import { useEffect, useState } from "preact/hooks";
import { language, t } from "../i18n";
import { readStored, writeStored } from "../storage";
import { IconButton } from "../ui/Button";

const SLOWLY = 0.9;

function ownVoice(): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter((it) => it.localService && it.lang.startsWith(language()));
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

export function isSpeaking(): boolean {
  return readStored("speaks", false) && !readStored("muted", false) && ownVoice() !== undefined;
}

function say(words: string | undefined): void {
  if (!words || !isSpeaking()) return;
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice: ownVoice(), lang: ownVoice()?.lang, rate: SLOWLY });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Says the words whenever they change. There is no button where the device has no voice. */
export function SpeechButton({ words }: { words: string | undefined }) {
  const [, setVoices] = useState(0);
  const [speaks, setSpeaks] = useState(readStored("speaks", false));
  useEffect(() => {
    // Browsers load their voices late.
    const recount = () => setVoices(speechSynthesis.getVoices().length);
    window.speechSynthesis?.addEventListener?.("voiceschanged", recount);
    return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", recount);
  }, []);
  useEffect(() => say(words), [words]);

  function toggle() {
    writeStored("speaks", !speaks);
    setSpeaks(!speaks);
    // A phone lets speech begin only during a tap.
    if (speaks) speechSynthesis.cancel();
    else say(words ?? t("speech.on"));
  }
  if (!ownVoice()) return null;
  return <IconButton icon="speech" label={t("speech.read")} pressed={speaks} onClick={toggle} />;
}
