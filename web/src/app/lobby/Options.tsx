import { gameText, t } from "../i18n";
import type { GameInfo, OptionInfo, TableState } from "../net/types";
import { Button, IconButton } from "../ui/Button";
import type { HostRequest } from "./Lobby";

interface Props {
  table: TableState;
  game: GameInfo;
  ask: HostRequest | undefined;
}

export function Options({ table, game, ask }: Props) {
  const options = Object.entries(game.options);
  const change = ask && ((changes: object) => ask("POST", "options", { options: changes }));
  const defaults = Object.fromEntries(options.map(([name, option]) => [name, option.default]));
  const isSetTo = (values: object) =>
    Object.entries(values).every(
      ([name, value]) => JSON.stringify(table.options[name]) === JSON.stringify(value),
    );
  // Guests need to know only what differs from the usual game.
  const shown = options.filter(([name, option]) => ask || !isSetTo({ [name]: option.default }));

  return (
    <section class="panel options">
      <h2>{t("options.title")}</h2>
      {change && (
        <div class="presets">
          <Button pressed={isSetTo(defaults)} onClick={() => change(defaults)}>
            {t("options.standard")}
          </Button>
          {Object.entries(game.presets).map(([name, values]) => (
            <Button key={name} pressed={isSetTo(values)} onClick={() => change(values)}>
              {gameText(game.name, `preset.${name}`)}
            </Button>
          ))}
        </div>
      )}
      {shown.length === 0 && <p>{t("options.all_standard")}</p>}
      {shown.map(([name, option]) => (
        <OptionRow
          key={name}
          label={gameText(game.name, `option.${name}`)}
          about={gameText(game.name, `option.${name}.about`, {
            players: table.players.length,
          })}
          option={option}
          value={table.options[name]}
          onChange={change && ((value) => change({ [name]: value }))}
        />
      ))}
    </section>
  );
}

interface RowProps {
  label: string;
  about: string;
  option: OptionInfo;
  value: unknown;
  onChange?(value: unknown): void;
}

function OptionRow({ label, about, option, value, onChange }: RowProps) {
  const words = (
    <span class="option-words">
      <strong>{label}</strong>
      <small>{about}</small>
    </span>
  );
  if (option.type === "bool") {
    return (
      <button
        type="button"
        class="option"
        role="switch"
        aria-checked={value === true}
        disabled={!onChange}
        onClick={() => onChange?.(!value)}
      >
        {words}
        <span class="switch" />
      </button>
    );
  }
  const number = Number(value);
  return (
    <div class="option">
      {words}
      {onChange && (
        <IconButton
          icon="minus"
          label={t("options.less", { option: label })}
          disabled={number <= option.min}
          onClick={() => onChange(number - 1)}
        />
      )}
      <output aria-label={label}>{number}</output>
      {onChange && (
        <IconButton
          icon="plus"
          label={t("options.more", { option: label })}
          disabled={number >= option.max}
          onClick={() => onChange(number + 1)}
        />
      )}
    </div>
  );
}
