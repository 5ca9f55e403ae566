import { statesIn, type ChartState, type ChartTransition } from '@isorama/sim-core';

/** One or more transitions that read the same, drawn as one line of a label. */
export interface Bundle extends ChartTransition {
  ids: string[];
}

/** An arrow between two states, with every transition that goes that way. */
export interface Arrow {
  source: string;
  target: string;
  bundles: Bundle[];
}

const wording = ({ trigger, guard, actions, targets, note }: ChartTransition) =>
  JSON.stringify([trigger, guard, actions, targets, note]);

/**
 * The arrows of a chart. A transition that every child of a state repeats, such as dying, is drawn
 * once from that state, and transitions between the same two states share an arrow.
 */
export function arrowsOf(root: ChartState): Arrow[] {
  const arrows = new Map<string, Arrow>();
  for (const bundle of bundlesOf(root)) {
    for (const target of bundle.targets) {
      const key = JSON.stringify([bundle.source, target]);
      const arrow = arrows.get(key) ?? { source: bundle.source, target, bundles: [] };
      arrows.set(key, arrow);
      arrow.bundles.push(bundle);
    }
  }
  return [...arrows.values()];
}

function bundlesOf(state: ChartState): Bundle[] {
  const own = state.transitions.map((transition) => ({ ...transition, ids: [transition.id] }));
  const below = state.children.flatMap(bundlesOf);
  const live = state.children.filter(({ type }) => type !== 'final' && type !== 'history');
  if (state.type !== 'compound' || live.length < 2) return [...own, ...below];

  const copiesOf = (bundle: Bundle) =>
    live.flatMap(
      ({ id }) => below.find((b) => b.source === id && wording(b) === wording(bundle)) ?? [],
    );
  // Each state has its own timer, so a repeated delay is not the parent's.
  const shared = below
    .filter(({ source, trigger }) => source === live[0].id && !trigger.startsWith('after '))
    .map(copiesOf)
    .filter((copies) => copies.length === live.length);
  const lifted = shared.map((copies) => {
    const ranks = new Set(copies.flatMap(({ rank }) => rank ?? []));
    const rank = ranks.size === 1 ? [...ranks][0] : undefined;
    return { ...copies[0], source: state.id, rank, ids: copies.flatMap(({ ids }) => ids) };
  });
  return [...own, ...below.filter((bundle) => !shared.flat().includes(bundle)), ...lifted];
}

/** Whether the state with this id is nested in `state`. */
export function holds(state: ChartState, id: string): boolean {
  return state.children.flatMap(statesIn).some((inner) => inner.id === id);
}
