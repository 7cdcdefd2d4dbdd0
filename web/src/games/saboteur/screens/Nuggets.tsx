import { Nugget } from "../art/landmarks";
import { t } from "../text";

export function Nuggets({ count, gained }: { count: number; gained?: boolean }) {
  return (
    <span class="nuggets" role="img" aria-label={t("nuggets", { count })}>
      {gained ? t("gained", { count }) : count}
      <svg viewBox="-13 -11 26 22" aria-hidden="true">
        <Nugget />
      </svg>
    </span>
  );
}
