import { useState } from "preact/hooks";
import { t } from "../i18n";
import { OptionWords, type RowProps } from "../lobby/OptionRows";
import type { FileOption } from "../net/schema";
import type { TableSession } from "../net/session";
import type { GameInfo } from "../net/types";
import { Button } from "../ui/Button";
import { BoxEditor } from "./BoxEditor";

interface Props extends RowProps {
  session: TableSession;
  game: GameInfo;
  option: FileOption;
}

export function BoxRow({ label, about, value: _, onChange, ...editor }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="option">
      <OptionWords label={label} about={about} />
      <Button onClick={() => setOpen(true)}>{t(onChange ? "box.edit" : "box.look")}</Button>
      {isOpen && <BoxEditor {...editor} onClose={() => setOpen(false)} />}
    </div>
  );
}
