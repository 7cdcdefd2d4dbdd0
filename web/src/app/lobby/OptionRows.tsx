import { useState } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "../ui/Button";

export interface RowProps<Value = unknown> {
  label: string;
  about: string;
  value: unknown;
  /** Without it, the row is read-only. */
  onChange?(value: Value): Promise<void> | undefined;
}

// A range wider than this goes in tens.
const WIDE_RANGE = 100;

export function OptionWords(props: { label: string; about: string; advice?: string }) {
  return (
    <span class="option-words">
      <strong>{props.label}</strong>
      <small>{props.about}</small>
      {props.advice && <small class="advice">{props.advice}</small>}
    </span>
  );
}

export function SwitchRow({ value, onChange, ...words }: RowProps<boolean> & { advice?: string }) {
  return (
    <button
      type="button"
      class="option"
      role="switch"
      aria-checked={value === true}
      disabled={!onChange}
      onClick={() => onChange?.(!value)}
    >
      <OptionWords {...words} />
      <span class="switch" />
    </button>
  );
}

export function ChoiceRow(props: RowProps<string> & { choices: [value: string, name: string][] }) {
  const { label, about, value, choices, onChange } = props;
  return (
    <div class="option">
      <OptionWords label={label} about={about} />
      <select
        aria-label={label}
        value={String(value)}
        disabled={!onChange}
        onChange={(event) => onChange?.(event.currentTarget.value)}
      >
        {choices.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function NumberRow(props: RowProps & { min: number; max: number }) {
  const { label, about, min, max, onChange } = props;
  // A quick second tap steps from the number last sent, which the server hasn't confirmed yet.
  const [sent, setSent] = useState<number>();
  const number = sent ?? Number(props.value);
  const step = max - min > WIDE_RANGE ? 10 : 1;

  async function stepTo(next: number) {
    setSent(next);
    await onChange?.(next);
    setSent((latest) => (latest === next ? undefined : latest));
  }

  return (
    <div class="option" data-repeats>
      <OptionWords label={label} about={about} />
      {onChange && (
        <IconButton
          icon="minus"
          label={t("options.less", { option: label })}
          disabled={number - step < min}
          onClick={() => stepTo(number - step)}
        />
      )}
      <output aria-label={label}>{number}</output>
      {onChange && (
        <IconButton
          icon="plus"
          label={t("options.more", { option: label })}
          disabled={number + step > max}
          onClick={() => stepTo(number + step)}
        />
      )}
    </div>
  );
}
