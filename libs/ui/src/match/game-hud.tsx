import { hudText, labelOf } from '../widgets/labels';
import { useMatch, type MatchProps } from './use-match';

/** What a project's game shows over its match: lives, gold, an alarm. */
export function GameHud({ match }: MatchProps) {
  const entries = Object.entries(useMatch(match, ({ view }) => view?.game?.hud) ?? {});
  if (entries.length === 0) return null;
  return (
    <dl className="hud-card game-hud" data-testid="game-hud">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{labelOf(name)}</dt> <dd>{hudText(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
