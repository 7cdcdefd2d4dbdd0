import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  label: string;
  mostBytes: number;
  disabled: boolean;
  onFile(file: Blob): void;
}

export function FileButton({ label, mostBytes, disabled, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);

  function load(field: HTMLInputElement) {
    const file = field.files?.[0];
    // Otherwise the same file, once mended, couldn't be chosen again.
    field.value = "";
    // One byte past the limit is enough for the server to refuse it in its own words.
    if (file) onFile(file.slice(0, mostBytes + 1));
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <Button icon="upload" disabled={disabled} onClick={() => input.current?.click()}>
        {label}
      </Button>
    </>
  );
}
