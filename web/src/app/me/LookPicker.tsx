import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Look } from "../net/schema";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { COLOURS, type Colour, FACES, type Face } from "../ui/looks";

interface Props {
  look: Look;
  onChange(look: Look): void;
}

export function LookPicker({ look, onChange }: Props) {
  return (
    <>
      <fieldset class="looks">
        <legend>{t("look.face")}</legend>
        {(Object.keys(FACES) as Face[]).map((face) => (
          <label key={face}>
            <input
              type="radio"
              name="face"
              aria-label={t(`face.${face}`)}
              checked={face === look.face}
              onChange={() => onChange({ ...look, face })}
            />
            <Avatar player={{ ...look, face }} />
          </label>
        ))}
      </fieldset>
      <fieldset class="looks">
        <legend>{t("look.colour")}</legend>
        {(Object.keys(COLOURS) as Colour[]).map((colour) => (
          <label key={colour}>
            <input
              type="radio"
              name="colour"
              aria-label={t(`colour.${colour}`)}
              checked={colour === look.colour}
              onChange={() => onChange({ ...look, colour })}
            />
            <Avatar player={{ name: "", face: null, colour }} />
          </label>
        ))}
      </fieldset>
      <p class="small-print">{t("look.taken")}</p>
    </>
  );
}

export function FaceButton(props: { look: Look; label: string; onClick(): void }) {
  return (
    <button type="button" class="look-button" aria-label={props.label} onClick={props.onClick}>
      <Avatar player={props.look} />
      <Icon name="pencil" />
    </button>
  );
}

/** Shows the face beside a name field, and opens the picker. */
export function LookButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const done = (
    <Button look="primary" onClick={close}>
      {t("done")}
    </Button>
  );
  return (
    <>
      <FaceButton look={props.look} label={t("look.title")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("look.title")} footer={done} onClose={close}>
          <LookPicker {...props} />
        </Dialog>
      )}
    </>
  );
}
