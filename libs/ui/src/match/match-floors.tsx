import type { Stage } from '@isorama/render-iso';
import { gridsOf } from '@isorama/sim-core/level';
import { useEffect } from 'react';
import { FloorSwitcher } from '../stage/floor-switcher';
import type { LiveMatch } from './live-match';
import { floorInView, type MatchState } from './match-state';
import { useMatch, type MatchProps } from './use-match';

const numbersOf = ({ view }: MatchState) => gridsOf(view ?? {}).map(({ floor }) => floor);

/** Shows the next floor up, or with −1 down. Above the top one come all of them. */
export function stepFloor(match: LiveMatch, way: 1 | -1): void {
  const state = match.state.getState();
  const numbers = numbersOf(state);
  if (numbers.length < 2) return;
  const at = state.floor === undefined ? numbers.length : numbers.indexOf(state.floor);
  match.showFloor(numbers.at(Math.max(0, at + way)));
}

/** Chooses which of a match's floors a stage shows. There is nothing to see of it with one floor. */
export function MatchFloors({ match, stage }: MatchProps & { stage?: Stage }) {
  const floor = useMatch(match, (state) => state.floor);
  const current = useMatch(match, floorInView);
  const numbers = useMatch(match, (state) => numbersOf(state).join()).split(',');
  useEffect(() => stage?.setOptions({ floor }), [stage, floor]);
  return (
    numbers.length > 1 && (
      <FloorSwitcher
        floors={numbers.map((number) => ({ number: Number(number) }))}
        shown={floor ?? 'all'}
        current={current}
        onChoose={(chosen) => match.showFloor(chosen)}
      />
    )
  );
}
