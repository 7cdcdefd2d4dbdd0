import type { Ref } from "preact";
import { t } from "../i18n";

interface Props {
  name: string;
  /** The label, when the name is someone else's. */
  label?: string;
  inputRef?: Ref<HTMLInputElement>;
  onChange(name: string): void;
}

export function NameField({ name, label, inputRef, onChange }: Props) {
  return (
    <label class="field">
      <span>{label ?? t("name.label")}</span>
      <input
        ref={inputRef}
        value={name}
        autocomplete={label ? "off" : "nickname"}
        enterkeyhint="go"
        placeholder={label ? undefined : t("name.placeholder")}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
