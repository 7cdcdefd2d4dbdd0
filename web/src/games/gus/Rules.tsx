import type { RulesProps } from "../../app/gameModule";
import { HouseRule, RuleItem, RuleSection, useIsHouseRule } from "../../app/ui/RuleSection";
import { CrystalPicture } from "./art/Crystal";
import { DieFace } from "./art/Die";
import { Figure } from "./art/Figure";
import { PlantPicture } from "./art/Plant";
import { BoardPicture } from "./BoardPicture";
import { paletteOf } from "./palette";
import { RecipeFace } from "./Recipes";
import { t } from "./text";
import { type Board, CREATURES } from "./view";

export function Rules({ options }: RulesProps) {
  const board = options.board as Board;
  const [palette, isOwnBoard] = [paletteOf(board), useIsHouseRule("gus", options, "board")];
  const isOwnPatience = useIsHouseRule("gus", options, "patience");
  const marks = { stone: board.lucky_stones, eater: board.gem_eaters };
  const lucky = (["stone", "eater"] as const).filter((kind) => marks[kind].length > 0);
  return (
    <>
      <RuleSection title={t("rules.aim")}>
        <RuleItem
          picture={<PlantPicture health={1} />}
          name={t("rules.aim.name")}
          text={t("rules.aim.text")}
        />
        <figure>
          <BoardPicture value={board} />
          <figcaption>{t("rules.board", { own: isOwnBoard })}</figcaption>
        </figure>
      </RuleSection>
      <RuleSection title={t("rules.turn")}>
        <RuleItem
          picture={<DieFace face={3} />}
          name={t("rules.number")}
          text={t("rules.number.text")}
        />
        {(["forest", "morc"] as const)
          .filter((face) => board.die.includes(face))
          .map((face) => (
            <RuleItem
              key={face}
              picture={<DieFace face={face} />}
              name={t(`rules.${face}`)}
              text={t(`rules.${face}.text`)}
            />
          ))}
      </RuleSection>
      <RuleSection title={t("rules.visits")}>
        <RuleItem
          picture={<CrystalPicture gem={Object.values(palette)[0]} />}
          name={t("rules.clearing")}
          text={t("rules.clearing.text")}
        />
        {CREATURES.filter((creature) => board.forest.includes(creature)).map((creature) => (
          <RuleItem
            key={creature}
            picture={<Figure of={creature} />}
            name={t(`creature.${creature}`)}
            text={t(`rules.${creature}`)}
          />
        ))}
      </RuleSection>
      {lucky.length > 0 && (
        <RuleSection title={t("rules.lucky")}>
          {lucky.map((kind) => (
            <RuleItem
              key={kind}
              picture={<Figure of={kind} />}
              name={t(`creature.${kind}`)}
              text={t(`rules.${kind}`)}
            />
          ))}
          <p>{t("rules.lucky.text")}</p>
        </RuleSection>
      )}
      <RuleSection title={t("rules.healing")}>
        <div class="recipe-card example">
          <RecipeFace recipe={board.recipes[0] ?? ""} palette={palette} />
        </div>
        <p>{t("rules.healing.text")}</p>
        <RuleItem
          picture={<CrystalPicture gem={undefined} />}
          name={t("rules.any")}
          text={t("rules.any.text")}
        />
        <p>{t("rules.stand_in")}</p>
        <p>{t("rules.end")}</p>
        <HouseRule isOn={isOwnPatience}>
          {t("rules.patience", { turns: Number(options.patience) })}
        </HouseRule>
      </RuleSection>
    </>
  );
}
