import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  children: ComponentChildren;
  look?: "primary" | "plain" | "quiet";
  icon?: IconName;
  disabled?: boolean;
  pressed?: boolean;
  /** Whether each of several quick taps counts. */
  repeats?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
}

export function Button(props: Props) {
  const { children, look = "plain", icon, disabled, pressed, repeats, onClick } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      disabled={disabled}
      aria-pressed={pressed}
      data-repeats={repeats}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
}

export function IconButton({ icon, label, disabled, pressed, onClick }: IconButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`icon-button icon-${icon}`}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
