import { type LogLine, subject } from "../../app/table/Log";
import { CrystalPicture } from "./art/Crystal";
import { DieFace } from "./art/Die";
import { Figure } from "./art/Figure";
import { PlantPicture } from "./art/Plant";
import type { Palette } from "./palette";
import { colourName, colourNames, t } from "./text";
import type { Game, GusEvent } from "./view";

export function logLine({ view, players }: Game, palette: Palette, event: GusEvent): LogLine[] {
  const { seat } = event;
  const who = subject(seat, view.seat, players);
  switch (event.type) {
    case "roll":
      return [
        {
          seat,
          text: t("log.roll", { ...who, face: event.face }),
          picture: <DieFace face={event.face} />,
        },
      ];
    case "morc":
      return [
        { text: t("log.morc", { colour: colourName(event.to) }), picture: <Figure of="morc" /> },
      ];
    case "take":
    case "copy":
    case "trade":
    case "feed": {
      const { colour } = event;
      const gave = event.type === "trade" ? colourName(event.gave) : undefined;
      const text = t(`log.${event.type}`, {
        ...who,
        gave,
        colour: colourName(colour ?? ""),
        empty: !colour,
      });
      return [{ seat, text, picture: colour && <CrystalPicture gem={palette[colour]} /> }];
    }
    case "miss":
      return [{ seat, text: t(`log.${event.cause}`, who) }];
    case "home":
    case "catch":
    case "spin": {
      const of = ({ home: "fogbird", catch: "slipbug", spin: "stone" } as const)[event.type];
      return [{ seat, text: t(`log.${event.type}`, who), picture: <Figure of={of} /> }];
    }
    case "skip":
      return [{ seat, text: t("log.skip", who) }];
    case "heal":
      return [
        {
          seat,
          text: t("log.heal", { ...who, paid: colourNames(event.paid) }),
          picture: <PlantPicture health={1} />,
        },
      ];
    case "game_end":
      return [{ text: t(`ending.${event.ending}`) }];
    default:
      return [];
  }
}
