import { MatchHud } from '@isorama/ui';
import { attachFleet, GalaxyView, HOME, type Overview } from '@isorama/galaxy-view';
import { useCallback, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { offerFocus } from '../shortcuts';
import type { Galaxy } from './galaxy';
import './galaxy.css';

export function GalaxyViewport({ galaxy, children }: { galaxy: Galaxy; children: ReactNode }) {
  const { match } = galaxy.fleet;
  const [overview, setOverview] = useState<Overview>();
  const isHome = useStore(galaxy.state, ({ inside }) => inside === HOME);
  const setUp = useCallback(
    (overview: Overview) => {
      setOverview((galaxy.overview = overview));
      overview.stage.onProblem((problem) => match.state.setState({ problem }));
      offerFocus(overview.element);
      return attachFleet(overview, galaxy.fleet);
    },
    [galaxy, match],
  );
  return (
    <GalaxyView
      label="Match view"
      source={galaxy}
      setUp={setUp}
      hint="Drag from a ship, or a system that has one, to send it · Click a system to zoom in"
    >
      <div className={isHome ? undefined : 'away-from-home'}>
        <MatchHud match={match} stage={isHome ? overview?.stage : undefined} />
      </div>
      {children}
    </GalaxyView>
  );
}
