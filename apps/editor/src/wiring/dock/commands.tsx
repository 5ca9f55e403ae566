import { linkIdOf } from '@isorama/match';
import type { SceneObject } from '@isorama/scene';
import type { LiveMatch } from '@isorama/ui';
import { Cable, CircleDot, Crosshair, PencilLine, Pipette, Unplug, Zap } from 'lucide-react';
import type { Action } from '../../model';
import { isPainted } from '../../nodes/wiring';
import type { Toolbox } from '../../toolbox';
import { goTo } from '../go-to';
import { disconnect, isSource } from '../pairs';
import { ChangeDialog, pickOtherEnd, showConnect } from './dialogs';
import { otherEndOf, type Row } from './rows';

export type Command = Action &
  Required<Pick<Action, 'icon'>> & { isOffered: boolean; isOn?: boolean };

export const linkIdOfRow = (row: Row | undefined) =>
  row?.kind === 'wire' && row.wire.link && row.wire.to && !row.wire.fault
    ? linkIdOf({ ...row.wire.link, from: row.wire.from.key, to: row.wire.to.key })
    : undefined;

/** What can be done with a row of the Signals dock. Of those that share a key, the first that is offered runs. */
export function commandsFor(
  box: Toolbox,
  node: SceneObject,
  row: Row | undefined,
  match?: LiveMatch,
) {
  const { editor, scene } = box;
  const wire = row?.kind === 'wire' ? row.wire : undefined;
  const other = row?.kind === 'wire' ? otherEndOf(row) : undefined;
  const chosen = row?.kind === 'signal' || row?.kind === 'action' ? { [row.kind]: row.name } : {};
  const canConnect = row?.kind === 'action' || isSource(node);
  const isWritten = wire !== undefined && !isPainted(wire.from);
  const command = (
    title: string,
    icon: Command['icon'],
    key: string | undefined,
    isOffered: unknown,
    run: () => unknown,
  ): Command => ({
    ...{ id: title, title, icon, run, keys: key ? [key] : [] },
    ...{ isOffered: !!isOffered, enabled: () => !!isOffered },
  });

  const editing = [
    command('Connect…', Cable, 'Insert', canConnect, () => showConnect(box, node, chosen)),
    command('Connect by Clicking', Pipette, undefined, canConnect, () =>
      pickOtherEnd(box, node, chosen),
    ),
    command('Change…', PencilLine, 'F2', isWritten && wire.link, () =>
      editor.showDialog(({ onClose }) => wire && <ChangeDialog {...{ box, wire, onClose }} />),
    ),
    command('Disconnect', Unplug, 'Delete', isWritten, () => wire && disconnect(scene, wire)),
    command('Go to the Other End', Crosshair, 'Enter', other, () => other && goTo(editor, other)),
  ];
  if (!match) return editing;
  const link = linkIdOfRow(row);
  const { breakpoints, view } = match.state.getState();
  const others = breakpoints.filter((one) => one.kind !== 'link' || !link || one.link !== link);
  const isOn = others.length < breakpoints.length;
  const toggle = () => match.setBreakpoints(isOn ? others : [...others, { kind: 'link', link }]);
  return [
    ...editing,
    command('Try It', Zap, 'Enter', row?.kind === 'action' && !view?.frame.over, () =>
      match.trigger(node.key, row?.name ?? ''),
    ),
    { ...command('Pause When It Fires', CircleDot, 'F9', link, toggle), isOn },
  ];
}
