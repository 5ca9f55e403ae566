import type { NodeView } from '@isorama/match';
import { summaryOf } from '../minds/data-text';
import { Section } from '../widgets';
import type { MatchView } from './match-state';
import { countOf, nodeNameOf } from './names';
import type { MatchProps } from './use-match';
import { LogLines } from './vitals';

/** A class with more nodes than this starts folded. */
const MOST_UNFOLDED = 6;

/** What a project's game has logged, and its nodes by class. */
export function GameSections({ match, view }: MatchProps & { view: MatchView }) {
  const { description, game, log = [] } = view;
  return (
    <>
      {log.length > 0 && (
        <Section title="Game log">
          <LogLines log={log} />
        </Section>
      )}
      {description?.nodes.map(({ name }) => {
        const nodes = game?.nodes.filter((node) => node.class === name) ?? [];
        return nodes.length > 0 && <NodeList key={name} {...{ match, name, nodes }} />;
      })}
    </>
  );
}

function NodeList({ match, name, nodes }: MatchProps & { name: string; nodes: NodeView[] }) {
  return (
    <Section
      title={`${name} nodes`}
      actions={countOf(nodes.length)}
      defaultOpen={nodes.length <= MOST_UNFOLDED}
    >
      <ul className="node-list">
        {nodes.map((node) => (
          <li key={node.id}>
            <button type="button" className="link" onClick={() => match.select(node.id)}>
              {nodeNameOf(node)}
            </button>
            <span className="muted">{summaryOf(node.state)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
