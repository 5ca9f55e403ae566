import type { OpenedView } from '@isorama/excalibur/hosting';
import type { Backdrop, Breakpoint, BreakpointHit, SessionView, Subject } from '@isorama/match';

/** A session's view, with the parts that it sends only when they change filled in. */
export type MatchView = SessionView & Backdrop;

export const OVERLAYS = {
  shapes: 'Paths and ranges',
  gizmos: 'The game’s gizmos',
  links: 'Links as they fire',
  explored: 'Explored area',
  bars: 'Every health bar',
  minimap: 'Minimap',
  keys: 'Keyboard and mouse',
};
export type Overlay = keyof typeof OVERLAYS;

export interface MatchState {
  /** Undefined until the first match has started. */
  view?: MatchView;
  /** The level's name and the seed, which name a saved replay. */
  name: string;
  seed: string;
  /** By team, what its scene calls it. */
  teams: readonly string[];
  /** Grows with each start or opened replay. */
  run: number;
  /** Whether this match took the last one's place because its game's code changed. */
  isReloaded: boolean;
  /** Grows whenever the recording may have been cut short. */
  revision: number;
  selected?: Subject;
  /** The unit that the camera keeps in the middle. */
  followed?: Subject;
  /** The highest floor that is shown, if the user has chosen one. It goes with the followed unit. */
  floor?: number;
  /** Those that keep a lane in the timeline while another is selected. */
  pinned: Subject[];
  breakpoints: Breakpoint[];
  /** The breakpoint that it is paused on. */
  hit?: BreakpointHit;
  overlays: Record<Overlay, boolean>;
  /** Where a seek is heading. */
  seeking?: number;
  /** For each sensor of the subject in focus, the tick at which it was seen to change. */
  sensorChangedAt: Record<string, number>;
  /** Why the last request was refused. */
  problem?: string;
  /** The project's view code, once it has loaded, and the last fault in it. */
  viewCode?: OpenedView;
  viewFault?: string;
}

export const INITIAL_STATE: MatchState = {
  name: '',
  seed: '',
  teams: [],
  run: 0,
  isReloaded: false,
  revision: 0,
  pinned: [],
  breakpoints: [],
  overlays: {
    shapes: true,
    gizmos: true,
    links: true,
    explored: true,
    bars: false,
    minimap: true,
    keys: true,
  },
  sensorChangedAt: {},
};

/** Whom the panels describe: the selected subject, or else the player. */
export function focusOf({ selected, view }: MatchState): Subject | undefined {
  return selected ?? view?.frame.player ?? undefined;
}

/** Undefined in a level with one floor, and for what is not a unit of this view. */
export function floorOfUnit(view: MatchView | undefined, id: Subject | undefined) {
  const units = view?.frame.units;
  return typeof id === 'number' ? units?.floor?.[units.id.indexOf(id)] : undefined;
}

/** The chosen floor, or else that of whoever is watched. */
export const floorInView = (state: MatchState): number =>
  state.floor ?? floorOfUnit(state.view, state.followed ?? focusOf(state)) ?? 0;

/** Undefined while the subject in focus is not in the match at this tick. */
export function inspectionOf({ selected, view }: Pick<MatchState, 'selected' | 'view'>) {
  if (selected === undefined) return view?.player;
  return view?.selected?.subject === selected ? view.selected : undefined;
}

/** Whether the next tick is yet to be played, so that a change made now drops nothing. */
export function isAtLiveEnd(view: MatchView | undefined): boolean {
  return view !== undefined && !view.replay && view.frame.tick === view.end && !view.frame.over;
}

/** Whether there is a living player's unit, in a match that can be changed. */
export function canTakeOver(view: MatchView | undefined): boolean {
  return Boolean(view && !view.replay && !view.frame.over && view.player?.unit?.health);
}

/** Whether a person has control now, as opposed to having had it in the recording being played. */
export function isDriving(view: MatchView | undefined): boolean {
  return isAtLiveEnd(view) && view?.takenOver === true;
}
