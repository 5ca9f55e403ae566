import { Dialog } from '@isorama/ui';
import { Command, defaultFilter } from 'cmdk';
import { useMemo, useState, type ReactNode } from 'react';
import { foldPath } from '../model';
import { afterMenuCloses } from './action-controls';
import { useEditor } from './use-editor';

export interface Choice {
  id: string;
  /** What the search matches. */
  text: string;
  /** A file's path, which the search also matches, however its slashes are typed. */
  path?: string;
  row: ReactNode;
  disabled?: boolean;
  pick(): unknown;
}

export interface PickerProps {
  title: string;
  placeholder: string;
  choices: readonly Choice[];
  onClose(): void;
}

const MAX_ROWS = 200;

/** A dialog that narrows a list as the user types, and acts on one row. */
export function Picker({ title, placeholder, choices, onClose }: PickerProps) {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const found = useMemo(() => rank(choices, search.trim()), [choices, search]);
  return (
    <Dialog title={title} onClose={onClose} widthPx={560}>
      <Command className="picker" label={title} shouldFilter={false} vimBindings={false} loop>
        <Command.Input
          className="field"
          {...{ placeholder }}
          value={search}
          onValueChange={setSearch}
        />
        <Command.List label={title}>
          {found.slice(0, MAX_ROWS).map(({ id, row, disabled, pick }) => (
            <Command.Item
              key={id}
              value={id}
              className="menu-item"
              disabled={disabled}
              onSelect={() => {
                onClose();
                afterMenuCloses(() => editor.attempt(pick));
              }}
            >
              {row}
            </Command.Item>
          ))}
        </Command.List>
        <p className="picker-note" role="status">
          {found.length === 0 && 'Nothing matches.'}
          {found.length > MAX_ROWS && `${found.length - MAX_ROWS} more. Type to narrow the list.`}
        </p>
      </Command>
    </Dialog>
  );
}

function rank(choices: readonly Choice[], search: string): readonly Choice[] {
  if (!search) return choices;
  const asPath = foldPath(search)
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '');
  const scoreOf = ({ text, path }: Choice) =>
    Math.max(defaultFilter(text, search), path ? defaultFilter(foldPath(path), asPath) : 0);
  return choices
    .map((choice) => ({ choice, score: scoreOf(choice) }))
    .filter(({ score }) => score > 0.01)
    .sort((a, b) => b.score - a.score)
    .map(({ choice }) => choice);
}
