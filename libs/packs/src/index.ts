export { arriveIn } from './arrival';
export * from './built-in';
export * from './frame';
export { lagOf } from './lag';
export * from './level';
export { Sim, type SimOptions, type SimSetup } from './sim';
export type * from './types';
export { usedSettings } from './used-settings';

export { soldierMind } from './armies/soldier-machine';
export type { Building, BuildingNews, Order, TeamCommand } from './armies/world';

export { SLOTS_PER_FORM, type Ability } from './combat/abilities';
export { reachOf, wouldLand } from './combat/casts';
export type { AbilityView, PickupView } from './combat/view';
export type { Flask } from './combat/world';

export { jobMind } from './crew/job-machine';

export { FORMS, type Form, type Kit } from './heroes/kits';

export { Board, stopsOf } from './logic/board';
export { giveItem, itemsOf } from './logic/items';
export type { Logic } from './logic/level';
export { trigger } from './logic/links';
export { setRoute } from './logic/patrols';
export { fire, originOf } from './logic/signals';
export { statusOf, type NodeStatus } from './logic/view';
export type { LogicWorld } from './logic/world';

export { isBinding, limbOf, SIDES } from './scouts/scout';
export type { Goal, Limb, ScoutAction, Side } from './scouts/scout';
export type { ScoutView } from './scouts/view';

export { enemyMind } from './survival/enemy-machine';
