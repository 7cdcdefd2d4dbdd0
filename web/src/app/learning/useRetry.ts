import { t } from "../i18n";
import { myToken } from "../me/identity";
import { myProfile } from "../me/profile";
import { atTable, request } from "../net/api";
import type { Created, GameRecord } from "../net/schema";
import { useAction } from "../net/useAction";
import { navigate, tablePath } from "../router";
import { withClaimsOnly } from "./review";

/** Opens a table that plays on from a moment of the record, perhaps with its first move made. */
export function useRetry(record: GameRecord) {
  const { busy, failure, run } = useAction(record.game);
  const from = (ply: number, move?: string) =>
    run(async () => {
      const [profile, token] = [myProfile(), myToken()];
      const name = profile.name.trim() || t("name.anonymous");
      const body = { ...profile, name, token, record: withClaimsOnly(record), ply };
      const { code } = await request<Created>("POST", "/retries", body);
      if (move) await atTable(code, "POST", "moves", { ply: 0, move }, token);
      navigate(tablePath(code));
    });
  return { busy, failure, from };
}
