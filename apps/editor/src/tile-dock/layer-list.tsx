import { allLayers, type Layer, type Scene } from '@isorama/scene';
import { Select } from '@isorama/ui';
import { currentLayer } from '../nodes/layers';
import type { Toolbox } from '../toolbox';

const nameOf = ({ name, id }: Layer) => name || `Layer ${id}`;

/** The groups around a layer, outermost first. */
function groupsOf(scene: Scene, { id }: Layer): string | undefined {
  const parent = scene.parentOf(id);
  return parent && [groupsOf(scene, parent) ?? [], nameOf(parent)].flat().join(' › ');
}

/** Chooses the layer to paint on. The tile layers are under their groups, in the scene tree's order. */
export function LayerList({ box }: { box: Toolbox }) {
  const { scene, tab } = box;
  const current = currentLayer(box, 'tilelayer');
  if (!current) return null;
  // Choosing it shows it.
  const isCutAway = (layer: Layer) =>
    !tab.showsFloor(scene.floors.ofLayer(layer)) && scene.layerState(layer).plays;
  const stateOf = (layer: Layer) =>
    scene.layerState(layer).locked
      ? ' (locked)'
      : tab.shows(layer) || isCutAway(layer)
        ? ''
        : ' (hidden)';
  const options = allLayers(scene.map)
    .filter(({ type }) => type === 'tilelayer')
    .map((layer) => ({
      value: `${layer.id}`,
      label: nameOf(layer) + stateOf(layer),
      group: groupsOf(scene, layer),
    }));
  return (
    <>
      <span className="muted layer-groups" aria-hidden>
        {groupsOf(scene, current) ?? 'Layer'}
      </span>
      <Select
        inOrder
        label="Layer to paint on"
        value={`${current.id}`}
        options={options}
        onChange={(id) => box.chooseLayer(Number(id))}
      />
    </>
  );
}
