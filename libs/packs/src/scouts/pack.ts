import { definePack, movedBy, type CoreObservation, type RoleRules } from '@isorama/sim-core';
import { klona } from 'klona';
import type { CombatObservation, GearView } from '../combat/view';
import { LOOKS } from '../looks';
import { beginAction, runScouts } from './actions';
import { SCOUT_ROLES } from './level';
import { absorb, createScout, equip, type ScoutAction, type ScoutsWorld } from './scout';
import { frameScouts, scoutView, signsOf, type ScoutView, type Signs } from './view';
import { faceRivals } from './head';
import { scoutsSections } from './settings';

/** Begins one of a scout's actions. */
export type ActCommand = { type: 'act'; unit: number } & ScoutAction;

export interface ScoutsObservation {
  gear(id: number): (GearView & { scout?: ScoutView }) | undefined;
  /** The same as `gear(id).scout` and quicker, but no copy: it holds only for this tick. */
  scout(id: number): Readonly<ScoutView> | undefined;
  /** Undefined unless the unit is alive. */
  signs(id: number): Signs | undefined;
}

const roles: Record<(typeof SCOUT_ROLES)[number], RoleRules<ScoutsWorld>> = {
  scout: {
    look: LOOKS.indexOf('scout'),
    isDriven: true,
    // It obeys only its script, so it is the player only for want of anyone else.
    playerRank: 1,
    body: ({ scouts }) => scouts,
  },
};

/** Scouts, and the limbs with which a script drives any unit. */
export const scouts = definePack<ScoutsWorld>({
  name: 'scouts',
  needs: ['combat'],
  settings: { sections: scoutsSections },
  state: () => ({ scouts: new Map() }),
  indexes(world) {
    world.takers.push(equip.bind(null, world));
    return {};
  },
  observe(world, observation): ScoutsObservation {
    const { gear } = observation as CoreObservation & CombatObservation;
    return {
      gear(id) {
        const [own, scout] = [gear(id), world.state.scouts.get(id)];
        return own && scout ? Object.assign(own, { scout: klona(scoutView(scout)) }) : own;
      },
      scout(id) {
        const scout = world.state.scouts.get(id);
        return scout && scoutView(scout);
      },
      signs(id) {
        const slot = world.livingSlot(id);
        return slot < 0 ? undefined : signsOf(world, slot);
      },
    };
  },
  frame: frameScouts,
  rules: {
    roles,
    commands: { act: (world, command: ActCommand, slot) => beginAction(world, slot, command) },
    phases: { moved: runScouts },
    start: faceRivals,
    // A node that was given a script and no role has the default one.
    roleFor: ({ role, script }) => (script && role === 'survivor' ? 'scout' : undefined),
    born({ state, config, units, roles }, slot, { node }) {
      const isScout = roles[units.role[slot]].base === 'scout';
      if (isScout || node?.script) state.scouts.set(units.id[slot], createScout(config, isScout));
    },
    absorb,
    removed: ({ state, units }, slot) => void state.scouts.delete(units.id[slot]),
    shift(world, step) {
      const by = world.fromTiles(step);
      for (const scout of world.state.scouts.values()) {
        if (scout.legs?.action === 'walk') scout.legs = movedBy(scout.legs, by);
        if (scout.head?.action === 'aim') scout.head = movedBy(scout.head, by);
      }
    },
  },
});
