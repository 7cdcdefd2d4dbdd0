import { isolated } from "../../app/i18n";
import { type LogLine, subject } from "../../app/table/Log";
import { ItemPicture } from "./art/items";
import { TilePicture } from "./art/tiles";
import { t, tileName } from "./text";
import type { CampoEvent, Game, Item } from "./view";

export function logLine({ view, players }: Game, event: CampoEvent): LogLine[] {
  const { seat } = event;
  const who = subject(seat, view.seat, players);
  const played = (text: string, item: Item) => [
    { seat, text, picture: <ItemPicture item={item} /> },
  ];
  const at = (target: number) => ({
    ...who,
    whom: target === seat ? "self" : target === view.seat ? "me" : "other",
    target: isolated(players[target]?.name ?? ""),
  });
  switch (event.type) {
    case "place":
    case "drop":
      return [{ seat, text: t(`log.${event.type}`, { ...who, cell: event.cell }) }];
    case "turn":
      return event.card
        ? played(t("log.drew", { ...who, card: t(`item.${event.card}`) }), event.card)
        : [];
    case "peek":
    case "explore": {
      const tile = event.saw ? tileName(event.saw) : "none";
      const text = t(`log.${event.type}`, { ...who, cell: event.cell, tile });
      return [{ seat, text, picture: event.saw && <TilePicture tile={event.saw} /> }];
    }
    case "land": {
      const values = { ...who, cell: event.cell, tile: tileName(event.tile) };
      return [{ seat, text: t("log.land", values), picture: <TilePicture tile={event.tile} /> }];
    }
    case "explosion":
      return [{ text: t("log.explosion", { cell: event.cell }) }];
    case "suit":
      return played(t("log.suit", who), "suit");
    case "eliminated":
      return [{ seat, text: t("log.eliminated", who) }];
    case "token":
    case "mine":
      return played(t("log.token", { ...who, cell: event.cell }), event.type);
    case "swap-tiles":
      return played(
        t("log.swap-tiles", { ...who, one: event.cells[0], other: event.cells[1] }),
        event.type,
      );
    case "rotate":
      return played(t("log.rotate", { ...who, cell: event.cell, way: event.way }), event.type);
    case "swap-places":
      return played(t("log.swap-places", at(event.target)), event.type);
    case "sabotage":
      return played(
        t("log.sabotage", { ...at(event.target), way: t(`way.${event.direction}`) }),
        event.type,
      );
    case "game_end":
      return [{ text: t(`ending.${event.ending}`) }];
    default:
      return [];
  }
}
