import type { GameSpec } from "../../../generated/api";
import { Button } from "../../../kit/Button";
import { Select } from "../../../kit/Choice";
import { Dialog } from "../../../kit/Dialog";
import { gameName } from "../../../locales/games";
import { messages } from "../../../locales/messages";
import { allGames, parseSpec } from "../../../platform/rules";
import { Option } from "../../setup";

interface Props {
  game: GameSpec;
  onChange(game: GameSpec): void;
  onClose(): void;
}

export function GameDialog({ game, onChange, onClose }: Props) {
  const { name, options: stated } = parseSpec(game);
  const games = allGames() ?? [];
  const withOption = (option: string, value: string) => {
    const pairs = Object.entries({ ...stated, [option]: value });
    return `${name}:${pairs.map((pair) => pair.join("=")).join(",")}`;
  };
  const t = messages("editor");
  return (
    <Dialog
      title={t.chooseGame}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          {t.done}
        </Button>
      }
    >
      <Select
        label={t.game}
        value={name}
        options={games.map((info) => ({ value: info.name, label: gameName(info.name) }))}
        onChange={onChange}
      />
      {games
        .find((info) => info.name === name)
        ?.options.map((option) => (
          <Option
            key={option.name}
            game={game}
            option={{
              ...option,
              value: stated[option.name] ?? option.default,
              onChange: (value) => onChange(withOption(option.name, value)),
            }}
          />
        ))}
    </Dialog>
  );
}
