import { objectAt, type Scene, type SceneObject } from '@isorama/scene';
import {
  describeStatus,
  EmptyState,
  IconButton,
  Toolbar,
  useMatch,
  type LiveMatch,
} from '@isorama/ui';
import { ArrowLeft, ArrowRight, Cable, CircleDot, RadioTower, Zap } from 'lucide-react';
import { useEffect, useMemo, useReducer, useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { colorOfObject } from '../../classes/own-classes';
import type { SceneTab } from '../../model';
import { titleOf } from '../../model/names';
import { kindOfObject, NodeIcon } from '../../nodes/node-icon';
import { keepsWires, wiringOf, type Wiring } from '../../nodes/wiring';
import { toolboxOf } from '../../toolbox';
import { focusPanel } from '../../workspace/focus-panel';
import { LevelIcon } from '../../workspace/messages';
import { shortcutOf } from '../../workspace/shortcuts';
import { TreeView } from '../../workspace/tree-view';
import { useEditor, useSceneTab } from '../../workspace/use-editor';
import { selectedKeyOf } from '../pairs';
import { unknownTerminalsNote } from '../unknown-terminals';
import { commandsFor, linkIdOfRow, type Command } from './commands';
import { rowsOf, treeOf, type Row } from './rows';
import '../wiring.css';

/** Renders again when the wires may have changed, and so not at each step of a drag. */
function useWiring(scene: Scene): Wiring {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => scene.subscribe((change) => keepsWires(scene, change) || refresh()), [scene]);
  return wiringOf(scene);
}

export function SignalsPanel() {
  const tab = useSceneTab();
  if (!tab) return <EmptyState icon={Cable} title="No scene is open" />;
  return <SelectionSignals key={tab.path} tab={tab} />;
}

function SelectionSignals({ tab }: { tab: SceneTab }) {
  const wiring = useWiring(tab.scene);
  const key = useStore(tab.state, () => selectedKeyOf(tab));
  const node = useMemo(() => key && objectAt(wiring.scene, key), [wiring, key]);
  const rows = useMemo(() => (node ? rowsOf(wiring, node) : []), [wiring, node]);
  if (node && rows.length > 0) return <NodeSignals key={key} {...{ tab, node, rows }} />;
  const note = node && unknownTerminalsNote(node);
  if (note)
    return (
      <EmptyState icon={Cable} title="No signals are known yet">
        {note}
      </EmptyState>
    );
  return (
    <EmptyState icon={Cable} title={node ? `${titleOf(node)} has no signals` : 'Select one node'}>
      Doors, switches, timers, zones, units and spawners have signals and actions to connect.
    </EmptyState>
  );
}

const NO_BREAKPOINTS: never[] = [];

/** The match of this scene, and its breakpoints as they change. */
function useRunning(tab: SceneTab) {
  const match = useStore(useEditor().play.state, (play) =>
    play.tab === tab ? play.match : undefined,
  );
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(
    () =>
      match?.state.subscribe((now, before) => now.breakpoints !== before.breakpoints && refresh()),
    [match],
  );
  return { match, breakpoints: match?.state.getState().breakpoints ?? NO_BREAKPOINTS };
}

function NodeSignals({ tab, node, rows }: { tab: SceneTab; node: SceneObject; rows: Row[] }) {
  const editor = useEditor();
  const box = toolboxOf(editor, tab);
  const { match, breakpoints } = useRunning(tab);
  const source = useMemo(() => treeOf(rows), [rows]);
  const [chosen, setChosen] = useState<Row>();
  // A link that is disconnected leaves its signal selected.
  const row = source.rowOf(chosen?.id) ?? source.rowOf(chosen?.parent) ?? rows[1];
  const selected = useMemo(() => [row.id], [row.id]);
  const commands = commandsFor(box, node, row, match);
  const watched = new Set(breakpoints.map((one) => one.kind === 'link' && one.link));

  async function run(command: Command) {
    await editor.attempt(() => command.run(editor));
    // Going to the other end makes the tree anew, and the keyboard must stay in it.
    if (selectedKeyOf(tab) !== node.key) setTimeout(() => focusPanel('signals'));
  }

  function activate(id: string) {
    const active = source.rowOf(id);
    if (!active || active.kind === 'heading') return false;
    const [connect, ...others] = commandsFor(box, node, active, match);
    const command = others.find(({ keys, isOffered }) => isOffered && keys?.includes('Enter'));
    return run(command ?? (active.kind === 'wire' ? others[1] : connect));
  }

  function onKeyDown(event: KeyboardEvent) {
    const key = event.key === 'Backspace' ? 'Delete' : event.key;
    const command = commands.find(({ keys }) => key !== 'Enter' && keys?.includes(key));
    if (!command || event.repeat) return;
    event.preventDefault();
    if (command.isOffered) void run(command);
  }

  return (
    <div className="signals" onKeyDown={onKeyDown}>
      <div className="signals-title">
        <NodeIcon kind={kindOfObject(node)} color={colorOfObject(node)} />
        <span className="row-text">{titleOf(node)}</span>
        {match && <Status match={match} node={node} />}
      </div>
      <Toolbar label="Signals" className="panel-toolbar">
        {commands.map((command) => (
          <IconButton
            key={command.id}
            icon={command.icon}
            label={command.title.replace('…', '')}
            shortcut={shortcutOf(command)}
            disabled={!command.isOffered}
            pressed={command.isOn}
            onClick={() => void run(command)}
          />
        ))}
      </Toolbar>
      <TreeView
        label="Signals and actions"
        {...{ source, selected }}
        onSelect={(ids) => setChosen(source.rowOf(ids.at(-1)))}
        onActivate={activate}
        menu={() => commands}
        row={(id) => {
          const shown = source.rowOf(id);
          return (
            shown && <SignalRow row={shown} isWatched={watched.has(linkIdOfRow(shown) ?? '')} />
          );
        }}
      />
      <p className="signals-help" data-fault={(row.kind === 'wire' && row.wire.fault) || undefined}>
        {row.help}
      </p>
    </div>
  );
}

function Status({ match, node }: { match: LiveMatch; node: SceneObject }) {
  const text = useMatch(match, ({ view }) => describeStatus(view?.statuses[node.key]));
  return (
    <span className="row-note" role="status">
      {text}
    </span>
  );
}

function SignalRow({ row, isWatched }: { row: Row; isWatched: boolean }) {
  if (row.kind === 'heading') return <span className="row-text muted">{row.name}</span>;
  const arrow = row.kind === 'wire' && row.isOutgoing ? ArrowRight : ArrowLeft;
  const Icon = { signal: RadioTower, action: Zap, wire: arrow }[row.kind];
  const isBroken = row.kind === 'wire' && row.wire.fault;
  return (
    <>
      {isBroken ? (
        <LevelIcon level="error" />
      ) : (
        <Icon size={14} color="var(--text-muted)" aria-hidden />
      )}
      <span className="row-text">{row.name}</span>
      {row.kind === 'wire' && <span className="row-note">{row.note}</span>}
      {isWatched && <CircleDot size={12} color="var(--danger)" aria-label="Has a breakpoint" />}
    </>
  );
}
