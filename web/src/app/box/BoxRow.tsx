import { useState } from "preact/hooks";
import { t } from "../i18n";
import { OptionWords, type RowProps } from "../lobby/OptionRows";
import type { FileOption } from "../net/schema";
import type { TableSession } from "../net/session";
import type { GameInfo } from "../net/types";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { FailureMessage } from "../ui/FailureMessage";
import { useDraft } from "../ui/useDraft";
import { BoxEditor } from "./BoxEditor";
import { boxDraftKey, hasUnsentBox } from "./boxDraft";
import type { Counts } from "./counts";

interface Props extends RowProps {
  session: TableSession;
  game: GameInfo;
  option: FileOption;
}

/** The box's row. Edits are sent when the editor closes, and stay here if they can't be. */
export function BoxRow({ label, about, onChange, session, game, option }: Props) {
  const { table, callAsHost } = session;
  const [isOpen, setOpen] = useState(false);
  const [draft, keep, sendDraft] = useDraft<Counts>(boxDraftKey(table));
  const action = useAction(game.name);
  const { busy, failure, setFailure, run } = action;
  const changes = (callAsHost && draft) ?? ((table.options.box ?? {}) as Counts);
  const isUnsent = callAsHost !== undefined && hasUnsentBox(table);

  function edit(edits: Counts | undefined) {
    setFailure(null);
    keep(edits);
  }

  const send = () =>
    sendDraft(() =>
      isUnsent ? callAsHost("POST options", { body: { options: { box: changes } } }) : undefined,
    );
  const load = (body: Blob) =>
    sendDraft(() => callAsHost?.("POST options/{name}", { name: "box", body }));

  function close() {
    setOpen(false);
    run(send);
  }

  return (
    <>
      <div class="option">
        <OptionWords label={label} about={about} />
        <Button onClick={() => setOpen(true)}>{t(onChange ? "box.edit" : "box.look")}</Button>
        {isOpen && (
          <BoxEditor
            {...{ session, game, option, changes, action }}
            onChange={edit}
            onFile={(file) => run(() => load(file))}
            onDone={() => run(() => send().then(() => setOpen(false)))}
            onClose={close}
          />
        )}
      </div>
      {isUnsent && !isOpen && !busy && (
        <div class="box-unsent">
          <p role="status">{t("box.unsent")}</p>
          <FailureMessage text={failure} />
          <Button onClick={() => edit(undefined)}>{t("box.discard")}</Button>
          <Button look="primary" onClick={() => run(send)}>
            {t("box.use")}
          </Button>
        </div>
      )}
    </>
  );
}
