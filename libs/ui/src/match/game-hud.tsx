import { Backpack } from 'lucide-react';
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

/** What the player carries. */
export function Items({ match }: MatchProps) {
  const items = Object.entries(useMatch(match, ({ view }) => view?.frame.items) ?? {});
  if (items.length === 0) return null;
  return (
    <div className="hud-card game-hud hud-items" role="group" aria-label="Items">
      <Backpack size={15} aria-hidden />
      {items.map(([name, count]) => (
        <span key={name}>{count > 1 ? `${name} × ${count}` : name}</span>
      ))}
    </div>
  );
}
