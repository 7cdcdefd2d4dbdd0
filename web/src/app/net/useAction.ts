import { useState } from "preact/hooks";
import { failureText } from "./api";

/** Runs requests for a form, and keeps whether one is running and why the last one failed. */
export function useAction(game?: string) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setFailure(null);
    try {
      await work();
    } catch (error) {
      setFailure(failureText(error, game));
    } finally {
      setBusy(false);
    }
  }
  return { busy, failure, setFailure, run };
}
