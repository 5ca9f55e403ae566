import { foldWord, itemOf } from '@isorama/packs/level';
import { itemColor } from '@isorama/render-iso';
import type { Scene } from '@isorama/scene';
import { TextField } from '@isorama/ui';
import { useId, useState } from 'react';
import { MIXED } from '../../nodes/subjects';
import { wiringOf } from '../../nodes/wiring';
import type { ValueProps } from '../value-fields';

/** The items that a scene's nodes give, and then those that they ask for, as they are first spelt. */
export function itemsOf(scene: Scene): string[] {
  const nodes = wiringOf(scene).objects.filter(({ type }) => type);
  const written = (name: string) =>
    nodes.flatMap(({ properties }) => `${properties.value(name) ?? ''}`.split(','));
  const lying = nodes
    .filter(
      ({ type, properties }) =>
        type === 'Pickup' && foldWord(`${properties.value('kind')}`) === 'item',
    )
    .map(({ name, properties }) =>
      itemOf({ name, item: `${properties.value('item') ?? ''}` || undefined }),
    );
  const all = [...lying, ...['carries', 'key', 'requires'].flatMap(written)].map((name) =>
    name.trim(),
  );
  const spellings = new Map(all.toReversed().map((name) => [foldWord(name), name]));
  return [...new Set(all.map(foldWord))].flatMap((word) => (word && spellings.get(word)) || []);
}

/** An item's name, with those of the scene to choose from, and the colour that its key and its doors get. */
export function ItemValue(props: ValueProps<string> & { scene: Scene; unset?: string }) {
  const { label, value, onChange, scene, unset } = props;
  const list = useId();
  // Listing them visits every node, so it waits until they may be wanted.
  const [isOffered, setOffered] = useState(false);
  return (
    <>
      {value && !value.includes(',') && (
        <span className="team-dot" style={{ background: itemColor(value), flex: 'none' }} />
      )}
      <TextField
        {...{ label, list }}
        placeholder={value === MIXED ? 'Mixed' : unset}
        value={value ?? ''}
        onChange={(next) => onChange(next)}
        onFocus={() => setOffered(true)}
        onPointerEnter={() => setOffered(true)}
        onBlur={() => setOffered(false)}
      />
      <datalist id={list}>
        {(isOffered ? itemsOf(scene) : []).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
