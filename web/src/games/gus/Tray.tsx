/** The player's crystals, and a big picture to tap for each move but healing. */

import type { ComponentChildren } from "preact";
import { seatColour } from "../../app/ui/Avatar";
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
  /** Who offers it. */
  badge?: FigureName;
  /** Without it, the choice is a way back or on, and is drawn more quietly. */
  isOffer?: boolean;
  act(): void;
}

// With more choices than this, they need the room of the player's crystals too.
const MOST_BESIDE_BASKET = 3;

function plain(icon: IconName, label: string, act: () => void): Choice {
  return { label, picture: <Icon name={icon} />, act };
}

function spinChoices({ game, turn }: Props): Choice[] {
  return [
    plain("close", t("choice.back"), () => turn.setSpin(null)),
    plain("left", t("choice.spin_back"), () => turn.spinOn(-1)),
    plain("right", t("choice.spin_on"), () => turn.spinOn(1)),
    {
      ...plain("check", t("choice.spin_here"), () => game.play(`spin ${turn.spin}`)),
      isOffer: true,
    },
  ];
}

function choicesOf(props: Props): Choice[] {
  const { game, turn, palette } = props;
  const { view } = game;
  const crystal = (
    verb: "take" | "copy" | "give" | "get" | "feed",
    colour: string,
    act: () => void,
    badge?: FigureName,
  ): Choice => {
    const label = t(`choice.${verb}`, { colour: colourName(colour) });
    return { label, picture: <CrystalPicture gem={palette[colour]} />, badge, isOffer: true, act };
  };
  const crystals = (verb: "take" | "copy" | "feed", badge?: FigureName) =>
    optionsOf(view, verb)
      .flat()
      .filter((colour) => colour !== "nothing")
      .map((colour) => crystal(verb, colour, () => game.play(`${verb} ${colour}`), badge));
  const offer = (
    move: string,
    label: string,
    picture: ComponentChildren,
    badge?: FigureName,
  ): Choice[] =>
    view.legal_moves.includes(move)
      ? [{ label, picture, badge, isOffer: true, act: () => game.play(move) }]
      : [];
  const skip = plain("close", t("choice.skip"), () => game.play("skip"));
  const trades = optionsOf(view, "trade");

  if (turn.spin !== null) return spinChoices(props);
  if (turn.giving !== null) {
    const gets = trades.flatMap(([given, got = ""]) => (given === turn.giving ? [got] : []));
    return [
      ...gets.map((got) => crystal("get", got, () => game.play(`trade ${turn.giving} ${got}`))),
      plain("left", t("choice.back"), () => turn.setGiving(null)),
    ];
  }
  const gives = [...new Set(trades.map(([given = ""]) => given))];
  const spin = {
    label: t("choice.spin"),
    picture: <Figure of="stone" />,
    isOffer: true,
    act: () => turn.spinOn(1),
  };
  return [
    ...offer("roll", t("choice.roll"), <DieFace face={5} />),
    ...crystals("take"),
    ...crystals("copy", "twinegg"),
    ...gives.map((given) => crystal("give", given, () => turn.setGiving(given), "swapberry")),
    ...offer("catch", t("choice.catch"), <Figure of="slipbug" />),
    ...offer("home", t("choice.home"), <HomePicture seat={view.seat ?? 0} />, "fogbird"),
    ...crystals("feed", "eater"),
    ...offer("feed nothing", t("choice.feed_nothing"), <Figure of="eater" />),
    ...(turn.spins.length > 0 ? [spin] : []),
    ...(view.legal_moves.includes("skip") ? [skip] : []),
  ];
}

export function Tray(props: Props) {
  const { game, turn, palette } = props;
  const seat = game.view.seat ?? 0;
  const held = game.view.crystals[seat] ?? [];
  const choices = choicesOf(props);
  const legal = game.view.legal_moves;
  const mayEnd = legal.includes("end") && legal.length > 1 && turn.spin === null;
  const end = plain("next", t("choice.end"), () => game.play("end"));
  return (
    <div class="tray">
      {/* It has a place of its own, where no second tap on a crystal or the die can land. */}
      {mayEnd && <ChoiceButton {...end} disabled={game.sending} />}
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
        <ChoiceButton key={choice.label} {...choice} disabled={game.sending} />
      ))}
    </div>
  );
}

function ChoiceButton({
  label,
  picture,
  badge,
  isOffer,
  act,
  disabled,
}: Choice & { disabled: boolean }) {
  return (
    <button
      type="button"
      class={`choice ${isOffer ? "offered" : ""}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={act}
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
