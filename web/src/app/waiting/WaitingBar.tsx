import { useLayoutEffect } from "preact/hooks";
import { gameText, t } from "../i18n";
import type { MyGroup } from "../net/schema";
import { type Route, tableHref } from "../router";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { OverDialogs } from "../ui/OverDialogs";
import { ignoreTapsBriefly } from "../ui/strayTaps";
import { timeLeftAt } from "./urgency";
import { useWaitingTables } from "./useWaitingTables";
import "./waiting.css";

function wordsFor(group: MyGroup, more: number): string {
  const why = group.my_turn ? "turn" : group.has_stand_in ? "stand_in" : "playing";
  const news = t(`waiting.${why}`, { game: gameText(group.game, "title") });
  const parts = [news, timeLeftAt(group), more > 0 && t("waiting.more", { count: more })];
  return parts.filter(Boolean).join(" · ");
}

/** Says above any page, or in its open dialog, that a table waits, and leads there. */
export function WaitingBar({ route }: { route: Route }) {
  const { waiting, hush } = useWaitingTables(route);
  const [first] = waiting;
  // It pushes the page down, under a finger that may be on its way.
  useLayoutEffect(() => void (first && ignoreTapsBriefly()), [Boolean(first)]);
  return (
    <div class={first ? "waiting-room" : undefined} aria-live="polite">
      {first && (
        <OverDialogs>
          <aside class="waiting-bar" aria-label={t("waiting.title")}>
            <a href={tableHref(first.code)}>
              <span>{wordsFor(first, waiting.length - 1)}</span>
              <Icon name="next" />
            </a>
            <IconButton icon="close" label={t("waiting.hush")} onClick={hush} />
          </aside>
        </OverDialogs>
      )}
    </div>
  );
}
