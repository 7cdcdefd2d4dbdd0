import { t } from "../i18n";
import { myToken } from "../me/identity";
import { myProfile } from "../me/profile";
import { request, tableCall } from "../net/api";
import type { GameRecord } from "../net/schema";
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
      const { code } = await request("POST /api/retries", { body });
      if (move) await tableCall(code, token)("POST moves", { body: { ply: 0, move } });
      navigate(tablePath(code));
    });
  return { busy, failure, from };
}
