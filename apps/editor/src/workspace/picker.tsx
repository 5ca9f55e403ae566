import { Dialog, Kbd } from '@isorama/ui';
import { Command, defaultFilter } from 'cmdk';
import { CircleHelp } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { foldPath, type Topic } from '../model';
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
  /** What the manual says of it. */
  help?: Topic;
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
  const [selected, setSelected] = useState('');
  const finish = (work: () => unknown) => {
    onClose();
    afterMenuCloses(() => editor.attempt(work));
  };
  const explain = (help: Topic) => finish(() => editor.showHelp(help));
  const selectedHelp = found.find(({ id }) => id === selected)?.help;
  return (
    <Dialog title={title} onClose={onClose} widthPx={560}>
      <Command
        className="picker"
        label={title}
        shouldFilter={false}
        vimBindings={false}
        loop
        onValueChange={setSelected}
        value={selected}
        onKeyDown={({ key }) => key === 'F1' && selectedHelp && explain(selectedHelp)}
      >
        <Command.Input
          className="field"
          {...{ placeholder }}
          value={search}
          onValueChange={setSearch}
        />
        <Command.List label={title}>
          {found.slice(0, MAX_ROWS).map(({ id, row, disabled, help, pick }) => (
            <Command.Item
              key={id}
              value={id}
              className="menu-item"
              disabled={disabled}
              onSelect={() => finish(pick)}
            >
              {row}
              {/* An option may hold no other control, so the keyboard has F1. */}
              {help && (
                <span
                  className="picker-help"
                  title="Open the manual"
                  onClick={(event) => {
                    event.stopPropagation();
                    explain(help);
                  }}
                >
                  <CircleHelp size={15} aria-hidden />
                </span>
              )}
            </Command.Item>
          ))}
        </Command.List>
        <p className="picker-note" role="status">
          {found.length === 0 && 'Nothing matches.'}
          {found.length > MAX_ROWS && `${found.length - MAX_ROWS} more. Type to narrow the list.`}
        </p>
        {selectedHelp && (
          <p className="picker-note">
            <Kbd>F1</Kbd> opens the manual at the selected row.
          </p>
        )}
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
