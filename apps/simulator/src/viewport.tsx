import type { Stage } from '@isorama/render-iso';
import {
  attachMatch,
  Button,
  EmptyState,
  MatchFloors,
  MatchHud,
  StageView,
  unitAt,
  type StageViewProps,
} from '@isorama/ui';
import { TriangleAlert } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useStore } from 'zustand';
import { GalaxyViewport } from './galaxy/galaxy-viewport';
import { offerFocus } from './shortcuts';
import type { Simulator } from './simulator';

export function Viewport({ simulator }: { simulator: Simulator }) {
  const { match } = simulator;
  const { busy, failure, loaded } = useStore(simulator.state);
  const [stage, setStage] = useState<Stage>();

  const setUp = useCallback<StageViewProps['setUp']>(
    (stage, element) => {
      setStage(stage);
      simulator.setStage(stage);
      offerFocus(element);
      stage.onProblem((problem) => match.state.setState({ problem }));
      return {
        tearDown: attachMatch(match, stage, element, { keysTakeOver: true }),
        onClick: (point) =>
          match.select(unitAt(stage, match.view?.frame, point, match.view?.game?.nodes)),
      };
    },
    [match, simulator],
  );

  const playDefault = () => simulator.choose({ kind: 'scenario', name: 'survival' });
  const covers = (
    <>
      {busy && (
        <div className="viewport-cover viewport-busy" role="status">
          {busy}…
        </div>
      )}
      {failure && !busy && (
        <div className="viewport-cover">
          <EmptyState
            icon={TriangleAlert}
            tone="error"
            title="This match cannot be played"
            actions={
              <>
                <Button onClick={() => location.reload()}>Try again</Button>
                <Button onClick={playDefault}>Play Survival</Button>
              </>
            }
          >
            {failure}
          </EmptyState>
        </div>
      )}
    </>
  );
  if (loaded?.galaxy) return <GalaxyViewport galaxy={loaded.galaxy}>{covers}</GalaxyViewport>;
  return (
    <StageView label="Match view" setUp={setUp}>
      <MatchHud {...{ match, stage }} />
      <MatchFloors {...{ match, stage }} />
      {covers}
    </StageView>
  );
}
