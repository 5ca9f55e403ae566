import type { Scene, SceneObject } from '@isorama/scene';
import type { ReactNode } from 'react';
import { shared } from '../../nodes/subjects';
import type { FieldOverride } from '../schema-rows';
import type { ValueProps } from '../value-fields';
import { EntranceValue } from './entrance-value';
import { ItemValue } from './item-value';
import { TileValue } from './tile-value';

const ITEM_FIELDS = ['item', 'key', 'requires', 'carries'];

/** The fields of built-in nodes whose choices come from the scene: items, entrances and tiles. */
export function logicFields(scene: Scene, objects: readonly SceneObject[]): FieldOverride {
  const [{ type, tile }] = objects;
  return ({ name, kind }, field, unset): ReactNode => {
    const text = {
      ...(field as ValueProps<string>),
      onChange: (value: string) => field.onChange(value || undefined),
    };
    if (type && kind === 'string' && ITEM_FIELDS.includes(name))
      return <ItemValue {...text} {...{ scene, unset }} />;
    const path = type === 'Exit' && shared(objects, ({ properties }) => properties.path('scene'));
    if (path && name === 'entrance') return <EntranceValue {...text} {...{ path, unset }} />;
    const isTile =
      (type === 'Door' && name === 'openTile') || (type === 'Switch' && name === 'onTile');
    if (!isTile || !tile || objects.some((one) => one.tile?.tileset !== tile.tileset))
      return undefined;
    return (
      <TileValue
        {...(field as ValueProps<number>)}
        tileset={tile.tileset}
        near={tile.id}
        unset={unset}
      />
    );
  };
}
