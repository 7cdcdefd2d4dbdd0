/** Makes a part of an SVG picture act as a button. */
export function pressable(label: string, onPress: () => void) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick(event: Event) {
      event.stopPropagation();
      onPress();
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress();
    },
  } as const;
}
