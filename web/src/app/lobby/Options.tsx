import { BoxRow } from "../box/BoxRow";
import { gameText, listOf, lookUp, t, type Values } from "../i18n";
import type { HostCall } from "../net/api";
import type { TableSession } from "../net/session";
import type { GameInfo } from "../net/types";
import { aboutOption, defaultsOf, isSetTo } from "../options";
import { Button } from "../ui/Button";
import { FileRow } from "./FileRow";
import { NumberRow, SwitchRow } from "./OptionRows";
import { SideBalance } from "./SideBalance";

interface Props {
  session: TableSession;
  game: GameInfo;
  call: HostCall | undefined;
}

/** The game's presets and house rules, which only the host can change. */
export function Options({ session, game, call }: Props) {
  const { table } = session;
  const change =
    call && ((options: Record<string, unknown>) => call("POST options", { body: { options } }));
  const [defaults, chosen] = [defaultsOf(game), table.options];
  // Guests need to know only what differs from the usual game.
  const shown = Object.entries(game.options).filter(
    ([name, option]) => call || !isSetTo(chosen, { [name]: option.default }),
  );

  return (
    <section class="panel options">
      <h2>{t("options.title")}</h2>
      <SideBalance game={game} players={table.players.length} chosen={chosen} onChange={change} />
      {change && (
        <div class="presets">
          <Button pressed={isSetTo(chosen, defaults)} onClick={() => change(defaults)}>
            {t("options.standard")}
          </Button>
          {Object.entries(game.presets).map(([name, values]) => (
            <Button key={name} pressed={isSetTo(chosen, values)} onClick={() => change(values)}>
              {gameText(game.name, `preset.${name}`)}
            </Button>
          ))}
        </div>
      )}
      {shown.length === 0 && <p>{t("options.all_standard")}</p>}
      {shown.map(([name, option]) => {
        const players = table.players.length;
        const row = {
          label: gameText(game.name, `option.${name}`),
          about: aboutOption(game, chosen, name, { players }),
          value: chosen[name],
          onChange: change && ((value: unknown) => change({ [name]: value })),
        };
        if (option.type === "int")
          return <NumberRow key={name} {...row} min={option.min} max={option.max} />;
        if (option.type === "bool") {
          const isAdvised = option.recommended_for?.includes(players) ?? false;
          const advice = isAdvised ? t("options.recommended", { players }) : undefined;
          return <SwitchRow key={name} {...row} advice={advice} />;
        }
        if (name === "box")
          return <BoxRow key={name} {...row} session={session} game={game} option={option} />;
        return <FileRow key={name} {...row} session={session} name={name} option={option} />;
      })}
      {table.warnings.map(({ code, message, params }) => (
        <p key={code} class="warning" role="status">
          {lookUp(game.name, `warning.${code}`, valuesOf(params)) ?? message}
          {code.startsWith("box_") &&
            valuesOf(params).players !== "" &&
            ` ${t("box.only_with", valuesOf(params))}`}
        </p>
      ))}
    </section>
  );
}

function valuesOf(params: Record<string, unknown>): Values {
  const words = (value: unknown) => listOf([value].flat().map(String), "disjunction");
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, words(value)]));
}
