import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../browser/history";
import { t } from "../i18n";
import { IconButton } from "./Button";
import { classes } from "./classes";
import { ignoreTapsBriefly } from "./strayTaps";

interface Props {
  title: string;
  children: ComponentChildren;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  class?: string;
  /** Replaces the button that closes it. */
  corner?: ComponentChildren;
  /** Whether the game opened it. It then ignores taps meant for what lay there before. */
  opensByItself?: boolean;
  /** Called for a tap anywhere on it. */
  onTap?(): void;
  /** Without it, the dialog can't be dismissed, except by its own buttons. */
  onClose?(): void;
}

export function Dialog(props: Props) {
  const {
    title,
    children,
    footer,
    class: look = "",
    corner,
    opensByItself,
    onTap,
    onClose,
  } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (opensByItself) ignoreTapsBriefly();
    dialog.current?.showModal();
    dialog.current?.focus();
    return () => dialog.current?.close();
  }, []);

  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(() => closeOnBack(() => latestOnClose.current?.()), []);

  function onClosed() {
    // The event also follows its removal, when another dialog may have taken its place.
    if (!dialog.current?.isConnected) return;
    // Only its removal closes it, since `onClose` may ask something first.
    dialog.current.showModal();
    onClose?.();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog
    <dialog
      ref={dialog}
      class={classes(`dialog ${look}`, { "by-itself": opensByItself })}
      aria-label={title}
      tabIndex={-1}
      onClick={(event) => (event.target === dialog.current && onClose ? onClose() : onTap?.())}
      // A browser lets a second Escape, or Android's back button, close any dialog.
      onClose={onClosed}
    >
      <header>
        <h2>{title}</h2>
        {corner ?? (onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />)}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
