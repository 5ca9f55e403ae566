import { useStore } from 'zustand';
import type { LiveMatch } from './live-match';
import type { MatchState } from './match-state';

export interface MatchProps {
  match: LiveMatch;
}

/** Follows a part of a match's state. `pick` must give the same value for the same state. */
export function useMatch<Part>(match: LiveMatch, pick: (state: MatchState) => Part): Part {
  return useStore(match.state, pick);
}
