import { useRef } from "preact/hooks";
import { gameText, t } from "../i18n";
import { atTable } from "../net/api";
import type { OptionInfo, TableState } from "../net/types";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { Failure } from "../ui/NameField";
import { useGameModule } from "../useGameModule";
import { OptionWords, type RowProps } from "./OptionRows";

interface Props extends RowProps {
  table: TableState;
  name: string;
  option: OptionInfo & { type: "file" };
}

/** An option that the host loads from a file. The server reads it, whatever its encoding. */
export function FileRow({ table, name, option, label, about, value, onChange }: Props) {
  const Preview = useGameModule(table.game)?.FilePreview;
  const input = useRef<HTMLInputElement>(null);
  const { busy, failure, setFailure, run } = useAction();
  const isCustom = JSON.stringify(value) !== JSON.stringify(option.default);

  function load(field: HTMLInputElement) {
    const file = field.files?.[0];
    // Otherwise the same file, once mended, couldn't be chosen again.
    field.value = "";
    // One byte past the limit is enough for the server to refuse it in its own words.
    const start = file?.slice(0, option.max_bytes + 1);
    if (start) run(() => atTable(table.code, "POST", `options/${name}`, start));
  }

  function reset() {
    setFailure(null);
    onChange?.(option.default);
  }

  return (
    <div class="option file-option">
      <OptionWords
        label={label}
        about={isCustom ? gameText(table.game, `option.${name}.custom`) : about}
      />
      <div class="file-preview">{Preview && <Preview value={value} />}</div>
      {onChange && (
        <div class="presets">
          <input
            ref={input}
            type="file"
            hidden
            aria-label={label}
            onChange={(event) => load(event.currentTarget)}
          />
          <Button icon="upload" disabled={busy} onClick={() => input.current?.click()}>
            {t("options.load")}
          </Button>
          {isCustom && <Button onClick={reset}>{t("options.unload")}</Button>}
        </div>
      )}
      <Failure text={failure} />
    </div>
  );
}
