import { countAt, countsAt } from "../../app/box/counts";
import { BoxSection } from "../../app/box/Pieces";
import type { RulesProps } from "../../app/gameModule";
import { listOf } from "../../app/i18n";
import { HouseRule, RuleItem, RuleSection } from "../../app/ui/RuleSection";
import { ItemPicture } from "./art/items";
import { Sapper } from "./art/Sapper";
import { TileBack, TileFace, TilePicture } from "./art/tiles";
import { Footprints } from "./Footprints";
import { at, cellsOf } from "./field";
import { pieceOf } from "./pieces";
import { t } from "./text";
import { type Cell, type Direction, ITEMS, type Tile } from "./view";

const TILES = [
  ["blank", "blank"],
  ["step", "step-NE"],
  ["jump", "jump-E"],
  ["mine", "mine"],
] as const;
const EXAMPLE: Record<Cell, Tile> = { c2: "blank", d2: "step-NE", e1: "jump-E", a1: "mine" };
const HOPS: [Direction, ...Cell[]][] = [
  ["E", "c2", "d2"],
  ["NE", "d2", "e1"],
  ["E", "e1", "f1", "a1"],
];

function ChainPicture() {
  return (
    <svg class="chain-picture" viewBox="-52 -36 404 132" role="img" aria-label={t("field")}>
      {cellsOf(6)
        .flat()
        .slice(0, 12)
        .map((cell) => (
          <g key={cell} transform={at(cell)}>
            {EXAMPLE[cell] ? <TileFace tile={EXAMPLE[cell]} /> : <TileBack />}
          </g>
        ))}
      <Footprints seat={0} landings={HOPS.map(([direction, ...path]) => ({ direction, path }))} />
      <g transform={at("c2")}>
        <Sapper seat={0} suited />
      </g>
    </svg>
  );
}

export function Rules(props: RulesProps) {
  const { options, box } = props;
  const held: Record<string, number> = { ...countsAt(box, "hand"), token: countAt(box, "tokens") };
  const kit = ITEMS.filter((item) => held[item]).map(
    (item) => `${held[item]}\u00a0×\u00a0${t(`item.${item}`)}`,
  );
  const field = { cells: countAt(box, "size") ** 2, mines: countAt(box, "tiles", "mine") };
  return (
    <>
      <RuleSection title={t("rules.aim")}>
        <p>{t("rules.aim.text", { ...field, kit: listOf(kit) || "none" })}</p>
      </RuleSection>
      <RuleSection title={t("rules.turn")}>
        <p>{t("rules.turn.text")}</p>
        <RuleItem
          picture={<TilePicture tile="mine" faceDown />}
          name={t("action.peek")}
          text={t("rules.peek.text")}
        />
        <RuleItem
          picture={<TilePicture tile={null} faceDown />}
          name={t("action.go")}
          text={t("rules.go.text")}
        />
      </RuleSection>
      <RuleSection title={t("rules.tiles")}>
        {TILES.map(([kind, tile]) => (
          <RuleItem
            key={kind}
            picture={<TilePicture tile={tile} />}
            name={t(`rules.tile.${kind}`)}
            text={t(`rules.tile.${kind}.text`)}
          />
        ))}
        <p>{t("rules.chains")}</p>
        <figure>
          <ChainPicture />
          <figcaption>{t("rules.chains.caption")}</figcaption>
        </figure>
      </RuleSection>
      <RuleSection title={t("rules.cards")}>
        <p>{t("rules.cards.text")}</p>
        {ITEMS.map((item) => (
          <RuleItem
            key={item}
            picture={<ItemPicture item={item} />}
            name={t(`item.${item}`)}
            text={t(`rules.${item}`, { near: options.explore_adjacent === true })}
            isHouseRule={item === "explore" && options.explore_adjacent}
          />
        ))}
      </RuleSection>
      <RuleSection title={t("rules.end")}>
        <p>{t("rules.last_wishes")}</p>
        {options.sudden_death === true && <HouseRule isOn>{t("rules.sudden_death")}</HouseRule>}
        <p>{t("rules.end.text")}</p>
      </RuleSection>
      <BoxSection game="campo" info={props} pieceOf={pieceOf} />
    </>
  );
}
