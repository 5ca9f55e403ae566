import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { countOf } from '../model/names';
import { GROUPS, type Entry } from './entries';

const idOf = ({ key }: Entry) => `machines-${key.replace(' ', '-')}`;
const bringIntoView = (row: HTMLElement | null) => row?.scrollIntoView({ block: 'nearest' });

export interface RoleListProps {
  entries: readonly Entry[];
  shown: Entry;
  onChoose(key: string): void;
}

export function RoleList({ entries, shown, onChoose }: RoleListProps) {
  function moveByKey(event: KeyboardEvent) {
    const at = entries.indexOf(shown);
    const index = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: entries.length - 1 }[
      event.key
    ];
    if (index === undefined) return;
    event.preventDefault();
    onChoose((entries[index] ?? shown).key);
  }

  const row = (entry: Entry) => (
    <div
      key={entry.key}
      id={idOf(entry)}
      className="row"
      role="option"
      aria-selected={entry === shown}
      ref={entry === shown ? bringIntoView : undefined}
      onClick={() => onChoose(entry.key)}
    >
      <span className="row-text">{entry.name}</span>
      {entry.tag && <span className="row-note">{entry.tag}</span>}
      {entry.fault && (
        <CircleAlert size={13} className="level-error" role="img" aria-label="cannot run" />
      )}
      {entry.findings.length > 0 && (
        <TriangleAlert
          size={13}
          className="level-warning"
          role="img"
          aria-label={countOf(entry.findings.length, 'finding')}
        />
      )}
    </div>
  );

  return (
    <div
      className="machines-list"
      role="listbox"
      aria-label="Roles and bots"
      aria-activedescendant={idOf(shown)}
      tabIndex={0}
      onKeyDown={moveByKey}
    >
      {GROUPS.filter((group) => entries.some((entry) => entry.group === group)).map((group) => (
        <div key={group} role="group" aria-label={group}>
          <div className="machines-group" aria-hidden>
            {group}
          </div>
          {entries.filter((entry) => entry.group === group).map(row)}
        </div>
      ))}
    </div>
  );
}
