import { t } from "../i18n";
import { myToken } from "../me/identity";
import { saveProfile } from "../me/profile";
import { atTable, request } from "../net/api";
import type { Created, GameInfo, Look } from "../net/schema";
import { navigate, tablePath } from "../router";

/** Opens a table and goes to it. One against bots starts at once, with hints allowed. */
export async function beginGame(game: GameInfo, profile: Look, withBots: boolean): Promise<void> {
  await saveProfile(profile);
  const [token, name] = [myToken(), profile.name.trim() || t("name.anonymous")];
  const body = { ...profile, name, token, game: game.name, preset: game.suggested_preset };
  const { code } = await request<Created>("POST", "/tables", body);
  const post = (route: string, sent: object) => atTable(code, "POST", route, sent, token);
  await post("settings", { rotate: true, hints: withBots });
  if (withBots) {
    for (let seat = 1; seat < game.players.suggested; seat++)
      await post("bots", { level: "normal" });
    await post("start", {});
  }
  navigate(tablePath(code));
}
