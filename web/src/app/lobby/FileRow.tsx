import { download } from "../browser/download";
import { t } from "../i18n";
import type { FileOption } from "../net/schema";
import type { TableSession } from "../net/session";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { FailureMessage } from "../ui/FailureMessage";
import { FileButton } from "../ui/FileButton";
import { useGameModule } from "../useGameModule";
import { OptionWords, type RowProps } from "./OptionRows";

interface Props extends RowProps {
  session: TableSession;
  name: string;
  option: FileOption;
}

/** The row of an option that the host loads from a file. The server reads the file. */
export function FileRow({ session, name, option, label, about, value, onChange }: Props) {
  const { table, callAsHost } = session;
  const { FilePreview: Preview, fileOf } = useGameModule(table.game) ?? {};
  const { busy, failure, setFailure, run } = useAction(table.game);
  const isCustom = JSON.stringify(value) !== JSON.stringify(option.default);

  const load = (body: Blob) => run(() => callAsHost?.("POST options/{name}", { name, body }));

  function reset() {
    setFailure(null);
    onChange?.(option.default);
  }

  return (
    <div class="option file-option">
      <OptionWords label={label} about={about} />
      <div class="file-preview">{Preview && <Preview value={value} />}</div>
      {onChange && (
        <div class="presets">
          <FileButton
            label={t("options.load")}
            mostBytes={option.max_bytes}
            disabled={busy}
            onFile={load}
          />
          {fileOf && (
            <Button icon="download" onClick={() => run(() => fileOf(value).then(download))}>
              {t("options.download")}
            </Button>
          )}
          {isCustom && <Button onClick={reset}>{t("options.unload")}</Button>}
        </div>
      )}
      <FailureMessage text={failure} />
    </div>
  );
}
