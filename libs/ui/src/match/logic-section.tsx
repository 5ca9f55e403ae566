import type { CircuitNode } from '@isorama/match';
import type { NodeStatus } from '@isorama/packs';
import { TERMINALS } from '@isorama/packs/level';
import { itemColor } from '@isorama/render-iso';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { labelOf, PropertyRow, Section } from '../widgets';
import type { MatchView } from './match-state';
import { countOf } from './names';
import type { MatchProps } from './use-match';

const MOST_UNFOLDED = 12;
const MOST_LISTED = 200;

/** How a node stands, in a few words. */
export function describeStatus(status: NodeStatus | undefined): string {
  const { open, on, ticksLeft, value, count, wave, alive = 0 } = status ?? {};
  if (open !== undefined) return open ? 'open' : 'shut';
  if (ticksLeft !== undefined)
    return ticksLeft > 0 ? `${(ticksLeft / TICKS_PER_SECOND).toFixed(1)} s left` : 'stopped';
  if (count !== undefined) return `${value} of ${count}`;
  if (wave === undefined) return on === undefined ? '' : on ? 'on' : 'off';
  const parts = [
    !on && 'waiting',
    wave > 0 && `wave ${wave}`,
    (on || alive > 0) && `${alive} alive`,
  ];
  return parts.filter(Boolean).join(', ');
}

export const actionsOf = (node: CircuitNode): string[] =>
  Object.keys(TERMINALS[node.class].actions);

export function ItemsRow({ items = {} }: { items?: Record<string, number> }) {
  const carried = Object.entries(items);
  if (carried.length === 0) return null;
  return (
    <PropertyRow label="Items">
      <span className="item-list">
        {carried.map(([name, count]) => (
          <span key={name}>
            <span className="team-dot" style={{ background: itemColor(name) }} /> {name}
            {count > 1 && ` × ${count}`}
          </span>
        ))}
      </span>
    </PropertyRow>
  );
}

/** The level's doors, switches, timers, counters and waves as they stand, each with its actions to try. */
export function LogicSection({ match, view }: MatchProps & { view: MatchView }) {
  const { nodes } = view.circuit;
  if (nodes.length === 0) return null;
  const canAct = !view.replay && !view.frame.over;
  return (
    <Section
      title="Level logic"
      actions={countOf(nodes.length)}
      defaultOpen={nodes.length <= MOST_UNFOLDED}
    >
      <ul className="logic-list">
        {nodes.slice(0, MOST_LISTED).map((node) => (
          <li key={node.key}>
            <span title={node.class}>{node.name}</span>
            <span className="muted">{describeStatus(view.statuses[node.key])}</span>
            {(canAct ? actionsOf(node) : []).map((action) => (
              <button
                key={action}
                type="button"
                className="link"
                aria-label={`${labelOf(action)} ${node.name}`}
                onClick={() => void match.trigger(node.key, action)}
              >
                {action}
              </button>
            ))}
          </li>
        ))}
        {nodes.length > MOST_LISTED && (
          <li className="muted">and {countOf(nodes.length - MOST_LISTED)} more</li>
        )}
      </ul>
    </Section>
  );
}
