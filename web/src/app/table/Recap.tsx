import { t } from "../i18n";
import type { Player } from "../net/types";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import type { LogLine } from "./Log";

interface Props {
  lines: LogLine[];
  players: Player[];
  onAgain(): void;
}

const MOST_SHOWN = 12;

/** What the others did since this seat's last turn, in pictures. A tap plays it again. */
export function Recap({ lines, players, onAgain }: Props) {
  const actions = lines.filter((line) => line.picture).slice(-MOST_SHOWN);
  const title = lines.map((line) => line.text).join("\n");
  return (
    <button type="button" class="recap" title={title} onClick={onAgain}>
      <span class="recap-deeds" aria-hidden="true">
        {actions.map(({ seat, picture }, index) => (
          <span key={index} class="log-picture">
            {picture}
            {seat !== undefined && <Avatar player={players[seat]} seat={seat} />}
          </span>
        ))}
      </span>
      <Icon name="left" />
      <span class="unseen">{t("recap.again")}</span>
    </button>
  );
}
