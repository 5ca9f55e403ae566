import { SCENARIOS } from '@isorama/match';
import {
  IconButton,
  Select,
  TextField,
  Toolbar,
  ToolbarSeparator,
  Transport,
  type SelectOption,
} from '@isorama/ui';
import { Dices, Keyboard, PanelBottom, RotateCcw } from 'lucide-react';
import { useStore } from 'zustand';
import type { Source } from './address';
import { SHORTCUT_KEYS } from './shortcuts';
import type { Simulator } from './simulator';

export interface HeaderProps {
  simulator: Simulator;
  debugging: boolean;
  onToggleDebugger(): void;
  onShowKeys(): void;
}

export function Header({ simulator, debugging, onToggleDebugger, onShowKeys }: HeaderProps) {
  const { address, scenes, replay } = useStore(simulator.state);
  const matchSeed = useStore(simulator.match.state, ({ seed }) => seed);
  const { kind, name } = address.source;
  const options: SelectOption<string>[] = [
    ...Object.entries(SCENARIOS).map(([id, { title }]) => ({
      value: `scenario:${id}`,
      label: title,
      group: 'Scenarios',
    })),
    ...scenes.map((path) => ({ value: `scene:${path}`, label: path, group: 'Project scenes' })),
  ];
  const value = replay ? 'replay' : `${kind}:${kind === 'scenario' ? name.toLowerCase() : name}`;
  if (!options.some((option) => option.value === value)) {
    options.unshift({ value, label: replay ?? name });
  }

  function choose(chosen: string) {
    const [kind, ...rest] = chosen.split(':');
    simulator.choose({ kind, name: rest.join(':') } as Source);
  }

  return (
    <header className="header">
      <Toolbar label="Match">
        <h1>
          Isorama <span>Simulator</span>
        </h1>
        <Select label="Scenario" {...{ value, options }} onChange={choose} />
        <label className="header-seed">
          Seed
          <TextField
            label="Seed"
            value={replay ? matchSeed : address.seed}
            disabled={replay !== undefined}
            onChange={(seed) => seed.trim() && simulator.play({ seed: seed.trim() })}
          />
        </label>
        <IconButton
          icon={Dices}
          label="Random seed"
          disabled={replay !== undefined}
          onClick={() => simulator.play({ seed: String(Math.ceil(Math.random() * 999_999)) })}
        />
        <IconButton
          icon={RotateCcw}
          label="Restart"
          onClick={() => (replay ? simulator.match.seek(0) : simulator.play())}
        />
        <ToolbarSeparator />
      </Toolbar>
      <Transport match={simulator.match} shortcuts={SHORTCUT_KEYS} />
      <Toolbar label="View">
        <IconButton
          icon={PanelBottom}
          label="Debugger"
          shortcut={SHORTCUT_KEYS.debugger}
          pressed={debugging}
          onClick={onToggleDebugger}
        />
        <IconButton icon={Keyboard} label="Keys" shortcut="?" onClick={onShowKeys} />
      </Toolbar>
    </header>
  );
}
