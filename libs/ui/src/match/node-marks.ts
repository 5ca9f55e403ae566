import type { Subject } from '@isorama/match';
import type { DebugShape } from '@isorama/sim-core';
import type { MatchView } from './match-state';
import { nodeNameOf } from './names';

/** In tiles. */
const DOT_RADIUS = 0.12;
const RING_RADIUS = 0.45;
const SELECTED_COLOR = '#ffffff';

/** A dot for each of a game's nodes, so that one with no picture and no gizmo can still be clicked. */
export function nodeDots({ game, description }: MatchView): DebugShape[] {
  const colors = new Map(description?.nodes.map(({ name, color }) => [name, color]));
  return (game?.nodes ?? []).map((at) => {
    const color = colors.get(at.class) ?? SELECTED_COLOR;
    return { shape: 'band', color, at, inner: 0, outer: DOT_RADIUS };
  });
}

/** A ring and a name, if the selected subject is a node. */
export function selectionMarks(view: MatchView, selected: Subject | undefined): DebugShape[] {
  const at = view.selected?.node;
  if (!at || at.id !== selected) return [];
  return [
    { shape: 'circle', color: SELECTED_COLOR, at, radius: RING_RADIUS },
    { shape: 'text', color: SELECTED_COLOR, at, text: nodeNameOf(at) },
  ];
}
