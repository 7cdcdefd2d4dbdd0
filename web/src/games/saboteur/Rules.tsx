import { RuleItem, RuleSection } from "../../app/ui/RuleSection";
import { CardPicture, GoldCardPicture } from "./art/CardPicture";
import { RolePortrait } from "./art/Dwarf";
import { MazePicture } from "./Maze";
import { t } from "./text";

const EXAMPLE = {
  maze: { "1,0": "NEW", "2,0": "NESW", "3,0": "E+W", "4,0": "EW", "2,-1": "ES", "3,-1": "EW" },
  live: { "1,0": "NEW", "2,0": "NESW", "3,0": "W", "2,-1": "ES", "3,-1": "EW" },
  goals: { "6,-1": null },
};
const ACTIONS = [
  ["break", "break-pick"],
  ["repair", "repair-pick-lamp"],
  ["map", "map"],
  ["rockfall", "rockfall"],
] as const;

export function Rules() {
  return (
    <>
      <RuleSection title={t("rules.aim")}>
        <p>{t("rules.aim.text")}</p>
        {(["miner", "saboteur"] as const).map((role) => (
          <RuleItem
            key={role}
            picture={<RolePortrait role={role} />}
            name={t(`role.${role}`)}
            text={t(`aim.${role}`)}
          />
        ))}
        <p>{t("rules.aim.secret")}</p>
      </RuleSection>
      <RuleSection title={t("rules.turn")}>
        <p>{t("rules.turn.text")}</p>
      </RuleSection>
      <DiggingRules />
      <RuleSection title={t("rules.actions")}>
        <ActionRules />
      </RuleSection>
      <RuleSection title={t("rules.end")}>
        <RuleItem
          picture={<GoldCardPicture nuggets={3} />}
          name={t("rules.found")}
          text={t("rules.found.text")}
        />
        <RuleItem
          picture={<CardPicture card="back" />}
          name={t("rules.buried")}
          text={t("rules.buried.text")}
        />
        <p>{t("rules.end.text")}</p>
      </RuleSection>
    </>
  );
}

export function DiggingRules() {
  return (
    <RuleSection title={t("rules.paths")}>
      <p>{t("rules.paths.text")}</p>
      <figure>
        <MazePicture {...EXAMPLE} label={t("maze")} marked="3,0" />
        <figcaption>{t("rules.paths.caption")}</figcaption>
      </figure>
      <p>{t("rules.paths.goals")}</p>
    </RuleSection>
  );
}

export function ActionRules() {
  return (
    <>
      {" "}
      {ACTIONS.map(([kind, card]) => (
        <RuleItem
          key={kind}
          picture={<CardPicture card={card} />}
          name={t(`rules.${kind}`)}
          text={t(`rules.${kind}.text`)}
        />
      ))}
    </>
  );
}
