/** The player's crystals, and a big picture to tap for each move but healing. */

import type { ComponentChildren } from "preact";
import { seatColour } from "../../app/ui/Avatar";
import { classes } from "../../app/ui/classes";
import { Icon, type IconName } from "../../app/ui/Icon";
import { CrystalPicture, Crystals } from "./art/Crystal";
import { DieFace } from "./art/Die";
import { Figure, type FigureName, GuPicture, HomePicture } from "./art/Figure";
import type { Palette } from "./palette";
import { colourName, colourNames, t } from "./text";
import type { Turn } from "./useTurn";
import { type Game, optionsOf } from "./view";

interface Props {
  game: Game;
  turn: Turn;
  palette: Palette;
}

interface Choice {
  label: string;
  picture: ComponentChildren;
  /** The move that it makes, or else the step that it takes toward one. */
  does: string | (() => void);
  /** Who offers it. */
  badge?: FigureName;
  /** A way back or on, which is drawn more quietly than an offer. */
  isQuiet?: boolean;
}

// With more choices than this, they need the room of the player's crystals too.
const MOST_BESIDE_BASKET = 3;

function quiet(icon: IconName, label: string, does: Choice["does"]): Choice {
  return { label, picture: <Icon name={icon} />, does, isQuiet: true };
}

function spinChoices(turn: Turn): Choice[] {
  return [
    quiet("close", t("choice.back"), () => turn.setSpin(null)),
    quiet("left", t("choice.spin_back"), () => turn.spinOn(-1)),
    quiet("right", t("choice.spin_on"), () => turn.spinOn(1)),
    { label: t("choice.spin_here"), picture: <Icon name="check" />, does: `spin ${turn.spin}` },
  ];
}

function choicesOf({ game: { view }, turn, palette }: Props): Choice[] {
  const colours = Object.keys(palette);
  const crystal = (verb: "take" | "copy" | "give" | "get" | "feed", colour: string) => ({
    label: t(`choice.${verb}`, { colour: colourName(colour) }),
    picture: <CrystalPicture gem={palette[colour]} />,
  });
  const crystals = (verb: "take" | "copy" | "feed", badge?: FigureName) =>
    colours.map((colour) => ({ ...crystal(verb, colour), does: `${verb} ${colour}`, badge }));

  if (turn.spin !== null) return spinChoices(turn);
  const gives = [...new Set(optionsOf(view, "trade").map(([given = ""]) => given))];
  const spin = {
    label: t("choice.spin"),
    picture: <Figure of="stone" />,
    does: () => turn.spinOn(1),
  };
  const all: Choice[] =
    turn.giving !== null
      ? [
          ...colours.map((got) => ({
            ...crystal("get", got),
            does: `trade ${turn.giving} ${got}`,
          })),
          quiet("left", t("choice.back"), () => turn.setGiving(null)),
        ]
      : [
          { label: t("choice.roll"), picture: <DieFace face={5} />, does: "roll" },
          ...crystals("take"),
          ...crystals("copy", "twinegg"),
          ...gives.map(
            (given): Choice => ({
              ...crystal("give", given),
              does: () => turn.setGiving(given),
              badge: "swapberry",
            }),
          ),
          { label: t("choice.catch"), picture: <Figure of="slipbug" />, does: "catch" },
          {
            label: t("choice.home"),
            picture: <HomePicture seat={view.seat ?? 0} />,
            does: "home",
            badge: "fogbird",
          },
          ...crystals("feed", "eater"),
          { label: t("choice.feed_nothing"), picture: <Figure of="eater" />, does: "feed nothing" },
          ...(turn.spins.length > 0 ? [spin] : []),
          quiet("close", t("choice.skip"), "skip"),
        ];
  return all.filter(({ does }) => typeof does !== "string" || view.legal_moves.includes(does));
}

export function Tray(props: Props) {
  const { game, turn, palette } = props;
  const seat = game.view.seat ?? 0;
  const held = game.view.crystals[seat] ?? [];
  const choices = choicesOf(props);
  const legal = game.view.legal_moves;
  const mayEnd = legal.includes("end") && legal.length > 1 && turn.spin === null;
  const end = quiet("next", t("choice.end"), "end");
  return (
    <div class="tray">
      {/* It has a place of its own, where no second tap on a crystal or the die can land. */}
      {mayEnd && <ChoiceButton {...end} game={game} />}
      {turn.giving !== null ? (
        <div class="trading">
          <CrystalPicture gem={palette[turn.giving]} />
          <Icon name="next" />
        </div>
      ) : (
        choices.length <= MOST_BESIDE_BASKET && (
          <div
            class="basket"
            style={{ "--seat": seatColour(seat) }}
            role="img"
            aria-label={t("basket", { count: held.length, crystals: colourNames(held) })}
          >
            <GuPicture seat={seat} />
            <Crystals colours={held} palette={palette} />
          </div>
        )
      )}
      {choices.map((choice) => (
        <ChoiceButton key={choice.label} {...choice} game={game} />
      ))}
    </div>
  );
}

function ChoiceButton({ game, label, picture, does, badge, isQuiet }: Choice & { game: Game }) {
  return (
    <button
      type="button"
      class={classes("choice", { offered: !isQuiet, hinted: does === game.hint?.move })}
      aria-label={label}
      title={label}
      disabled={game.sending}
      onClick={() => (typeof does === "string" ? game.play(does) : does())}
    >
      {picture}
      {badge && (
        <span class="choice-badge">
          <Figure of={badge} />
        </span>
      )}
    </button>
  );
}
