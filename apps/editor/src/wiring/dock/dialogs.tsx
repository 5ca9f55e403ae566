import { terminalsOf, type SceneObject } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { PropertyRow, Select } from '@isorama/ui';
import { Pipette } from 'lucide-react';
import { useState } from 'react';
import { colorOfObject } from '../../classes/own-classes';
import { distance } from '../../geometry/plane';
import { titleOf } from '../../model/names';
import type { Wire } from '../../model/wire';
import { kindOfObject, NodeIcon } from '../../nodes/node-icon';
import { isPainted, isSameWord, labelOfWire, wiringOf } from '../../nodes/wiring';
import type { Toolbox } from '../../toolbox';
import type { Picking } from '../../toolbox/settings';
import { CENTRE, dockRequests } from '../../workspace/dock-layout';
import { FormDialog } from '../../workspace/form-dialog';
import { Picker, type Choice } from '../../workspace/picker';
import { join, pairsOf, type Chosen } from '../pairs';
import { offer } from '../tools/connect';
import { startPicking } from '../tools/pick';

/** The keys go to the viewport too, for Escape and for the arrows. */
export function pickInViewport(box: Toolbox, picking: Picking): void {
  startPicking(box, picking);
  dockRequests.emit({ focus: CENTRE });
}

/** A node's title, and those of the instances around it. */
export function fullTitleOf(box: Toolbox, object: SceneObject): string {
  const { instance } = wiringOf(box.scene).referents.withKey(object.key)?.placement ?? {};
  return instance ? `${titleOf(object)} in ${fullTitleOf(box, instance)}` : titleOf(object);
}

/** The wires between a node and another. With an action chosen, they come to the node. */
function pairsWith(box: Toolbox, node: SceneObject, other: SceneObject, chosen: Chosen) {
  const [from, to] = chosen.action ? [other, node] : [node, other];
  return pairsOf(wiringOf(box.scene), from, to, chosen);
}

export function pickOtherEnd(box: Toolbox, node: SceneObject, chosen: Chosen): void {
  pickInViewport(box, {
    what: `the node to connect to ${titleOf(node)}`,
    accepts: (other) => pairsWith(box, node, other, chosen).length > 0,
    pick: (other, at) => offer(box, pairsWith(box, node, other, chosen), at),
  });
}

/** Lists every wire that a node could have, those to the nearest nodes first. */
export function showConnect(box: Toolbox, node: SceneObject, chosen: Chosen = {}): void {
  const wiring = wiringOf(box.scene);
  const awayOf = (other: SceneObject) =>
    other.key === node.key ? Infinity : distance(wiring.placeOf(node), wiring.placeOf(other));
  const wires = wiring.objects
    .map((other) => ({ other, pairs: pairsWith(box, node, other, chosen) }))
    .filter(({ pairs }) => pairs.length > 0)
    .map((one) => ({ ...one, away: awayOf(one.other) }))
    .sort((a, b) => a.away - b.away)
    .flatMap(({ other, pairs }) => {
      const title = fullTitleOf(box, other);
      return pairs.map((pair, index): Choice => ({
        id: `${other.key} ${index}`,
        text: `${title} ${labelOfWire(pair)}`,
        pick: () => join(box.scene, pair),
        row: (
          <>
            <NodeIcon kind={kindOfObject(other)} color={colorOfObject(other)} />
            {title} <span className="row-note">{labelOfWire(pair)}</span>
          </>
        ),
      }));
    });
  if (wires.length === 0)
    return box.editor.output.warn(
      `No other node can be connected to ${titleOf(node)} in this way.`,
    );
  const byClick: Choice = {
    id: 'click',
    text: 'Pick in the viewport',
    pick: () => pickOtherEnd(box, node, chosen),
    row: (
      <>
        <Pipette size={14} aria-hidden />
        Pick in the viewport
      </>
    ),
  };
  const terminal = chosen.signal ?? chosen.action;
  box.editor.showDialog(({ onClose }) => (
    <Picker
      title={`Connect ${titleOf(node)}${terminal ? `: ${terminal}` : ''}`}
      placeholder="Type a node’s name, a signal or an action"
      choices={[byClick, ...wires]}
      onClose={onClose}
    />
  ));
}

const namesOf = (object: SceneObject | undefined, kind: 'signals' | 'actions') =>
  object ? Object.keys(terminalsOf(object)[kind]) : [];
/** As the node spells it. One that it does not have gives way to its first. */
const fitted = (name: string | undefined, names: string[]) =>
  names.find((one) => isSameWord(one, name)) ?? names.at(0) ?? name ?? '';

/** Gives a link another signal, target or action. */
export function ChangeDialog(props: { box: Toolbox; wire: Wire; onClose(): void }) {
  const { box, wire, onClose } = props;
  const { from } = wire;
  const wiring = wiringOf(box.scene);
  const [targets] = useState(() =>
    wiring.objects.filter(
      (one) => one.key === wire.to?.key || (!isPainted(one) && namesOf(one, 'actions').length > 0),
    ),
  );
  const [draft, setDraft] = useState({ key: wire.to?.key ?? '', ...wire.link });
  const to = targets.find(({ key }) => key === draft.key);
  const [signals, actions] = [namesOf(from, 'signals'), namesOf(to, 'actions')];
  const link = { signal: fitted(draft.signal, signals), action: fitted(draft.action, actions) };
  const options = targets.map((one) => ({ value: one.key, label: fullTitleOf(box, one) }));

  function submit() {
    if (!to) throw new InputError('Choose a target.');
    const isSame = to.key === wire.to?.key && labelOfWire({ ...wire, link }) === labelOfWire(wire);
    if (isSame) return;
    const [pair] = pairsOf(wiring, from, to, link);
    if (!pair) throw new InputError('There is such a link already.');
    join(box.scene, pair, wire);
  }

  return (
    <FormDialog
      title={`Change a link of ${titleOf(from)}`}
      verb="Change"
      onSubmit={submit}
      onClose={onClose}
    >
      <PropertyRow label="Signal">
        <Select
          label="Signal"
          value={link.signal}
          options={signals}
          onChange={(signal) => setDraft({ ...draft, signal })}
        />
      </PropertyRow>
      <PropertyRow label="Target">
        <Select
          label="Target"
          value={draft.key}
          options={to ? options : [{ value: '', label: 'Choose…' }, ...options]}
          onChange={(key) => setDraft({ ...draft, key })}
        />
      </PropertyRow>
      <PropertyRow label="Action">
        <Select
          label="Action"
          value={link.action}
          options={actions}
          onChange={(action) => setDraft({ ...draft, action })}
        />
      </PropertyRow>
    </FormDialog>
  );
}
