import { Button, EmptyState, Select, Spacer, TextField, Toolbar } from '@isorama/ui';
import { ArrowRight, Search, SearchX } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { countOf } from '../model/names';
import { visitOf } from '../model/visit';
import { ActionButtons } from '../workspace/action-controls';
import { LevelIcon } from '../workspace/messages';
import { useEditor } from '../workspace/use-editor';
import { VirtualList } from '../workspace/virtual-list';
import { focusRequests } from './asking';
import { finderOf } from './finder';
import { replacedIn, replacementText, tally } from './replacing';
import { TermField } from './term-field';
import { goToRow, rowsOf, type Row } from './visiting';
import './find.css';

const KINDS = [
  { value: 'tile', label: 'Tile' },
  { value: 'class', label: 'Class' },
  { value: 'template', label: 'Template' },
  { value: 'scene', label: 'Scene' },
  { value: 'property', label: 'Property' },
  { value: 'value', label: 'Value' },
] as const;
const PLACES = [
  { value: 'selection', label: 'in the selection' },
  { value: 'scene', label: 'in this scene' },
  { value: 'project', label: 'in the project' },
] as const;

export function FindPanel() {
  const editor = useEditor();
  const finder = finderOf(editor);
  const form = useStore(finder.form);
  const { results, isStale } = useStore(finder.state);
  const { index, cells } = useStore(visitOf(editor));
  useStore(replacedIn(editor));
  const [isReplacing, setReplacing] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      focusRequests.listen(() => panel.current?.querySelector<HTMLElement>('.find-term')?.focus()),
    [],
  );

  const { kind } = form;
  const set = finder.form.setState;
  const rows = rowsOf(results);
  const { all, replaceable } = useMemo(() => tally(results), [results]);
  const files = results?.files.filter(({ uses }) => uses.length > 0).length ?? 0;
  const isSearching = isStale || Boolean(results?.left);
  const replacement = replacementText(form);

  async function replace() {
    setReplacing(true);
    await editor.run('find.replace');
    setReplacing(false);
  }

  return (
    <div ref={panel} className="find-panel">
      <Toolbar label="Find" className="panel-toolbar find-toolbar">
        <Select
          label="What to find"
          value={kind}
          options={KINDS}
          onChange={(kind) => set({ kind })}
        />
        <TermField
          label="Find"
          placeholder="All of it, or with *"
          kind={kind}
          terms={form.wanted}
          onChange={(wanted) => set({ wanted })}
        />
        {kind === 'value' && (
          <TextField
            live
            className="find-property"
            label="Of the property"
            placeholder="of any property"
            value={form.property}
            onChange={(property) => set({ property })}
          />
        )}
        <Select
          label="Where to look"
          value={form.where}
          options={PLACES}
          onChange={(where) => set({ where })}
        />
        <ArrowRight size={14} className="muted" aria-hidden />
        <TermField
          label="Replace with"
          placeholder="Replace with"
          kind={kind}
          terms={form.replacement}
          onChange={(terms) => set({ replacement: terms })}
        />
        <Button
          disabled={isReplacing || !editor.action('find.replace').enabled?.(editor)}
          onClick={() => void replace()}
        >
          {isReplacing
            ? 'Replacing…'
            : replaceable > 0
              ? `Replace ${replaceable.toLocaleString('en')}`
              : 'Replace'}
        </Button>
        <ActionButtons ids={['find.undo']} />
      </Toolbar>
      {rows.length > 0 ? (
        <VirtualList
          label="Uses"
          count={rows.length}
          selected={Math.min(index, rows.length - 1)}
          row={(place) => <UseRow row={rows[place]} replacement={replacement} />}
          onChoose={(place) => void editor.attempt(() => goToRow(editor, place))}
        />
      ) : results ? (
        <EmptyState icon={SearchX} title={isSearching ? 'Searching…' : 'It is not used there'} />
      ) : (
        <EmptyState icon={Search} title={`Choose a ${kind} to find`} />
      )}
      {results && (
        <Toolbar label="Uses found" className="panel-toolbar find-count">
          <span role="status">
            {countOf(all, 'use')} in {countOf(files, 'file')}
            {results.left > 0 && `, with ${countOf(results.left, 'file')} to go`}
            {results.fault && `. ${results.fault}`}
          </span>
          <Spacer />
          {cells && (
            <span>
              Cell {(cells.number + 1).toLocaleString('en')} of{' '}
              {cells.region.size.toLocaleString('en')}
            </span>
          )}
          <ActionButtons ids={['find.previous', 'find.next']} />
        </Toolbar>
      )}
    </div>
  );
}

/** With a replacement, it shows what replacing would do. */
function UseRow({ row: { path, use, fault }, replacement }: { row: Row; replacement?: string }) {
  if (!use) {
    return (
      <>
        <LevelIcon level="warning" />
        <span className="row-text" title={fault}>
          Not searched: {fault}
        </span>
      </>
    );
  }
  return (
    <>
      <span className="row-text find-holder">{use.holder}</span>
      <span className="row-text">{use.found}</span>
      {use.kept && replacement !== undefined && (
        <span className="row-note">stays, since {use.kept}</span>
      )}
      {!use.kept && replacement !== undefined && (
        <span className="row-text find-new">→ {replacement || 'nothing'}</span>
      )}
      <Spacer />
      <span className="row-note find-path">{path}</span>
    </>
  );
}
