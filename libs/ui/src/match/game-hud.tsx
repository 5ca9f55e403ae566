import { labelOf } from '../widgets';
import { useMatch, type MatchProps } from './use-match';

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

function textOf(value: string | number | boolean): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? numbers.format(value) : value;
}

/** What a project's game shows over its match: lives, gold, an alarm. */
export function GameHud({ match }: MatchProps) {
  const entries = Object.entries(useMatch(match, ({ view }) => view?.game?.hud) ?? {});
  if (entries.length === 0) return null;
  return (
    <dl className="hud-card game-hud" data-testid="game-hud">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{labelOf(name)}</dt> <dd>{textOf(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
