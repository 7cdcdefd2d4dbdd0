/** Edits that have not been sent. No closed dialog, other page or reload loses one. */

import { useState } from "preact/hooks";
import { readStored, writeStored } from "../storage";

const MOST_DRAFTS = 100;

const drafts = () => readStored<Record<string, unknown>>("drafts", {});

export const draftOf = <T>(key: string) => drafts()[key] as T | undefined;

/** With `undefined`, it drops the draft. */
export function keepDraft(key: string, edit: unknown): void {
  const { [key]: _, ...others } = drafts();
  const newest = Object.entries(others).slice(1 - MOST_DRAFTS);
  writeStored("drafts", { ...Object.fromEntries(newest), [key]: edit });
}

export function useDraft<T>(key: string) {
  const [, redraw] = useState<object>();
  const draft = draftOf<T>(key);
  function keep(edit: T | undefined) {
    keepDraft(key, edit);
    redraw({});
  }
  /** Sends this draft, and then drops it, unless it was edited meanwhile. */
  async function send(request: () => Promise<unknown> | undefined) {
    await request();
    if (JSON.stringify(draftOf(key)) === JSON.stringify(draft)) keep(undefined);
  }
  return [draft, keep, send] as const;
}
