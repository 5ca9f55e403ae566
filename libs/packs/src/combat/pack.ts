import {
  definePack,
  movedBy,
  Places,
  type Birth,
  type CoreLevelEdit,
  type CoreUnitView,
} from '@isorama/sim-core';
import { LOOKS } from '../looks';
import { runCasts } from './casts';
import { giveGear, regenerate } from './gear';
import { RARITIES, type LevelPickup, type Rarity } from './level';
import { collectPickups, drinkFlask, dropLoot, placePickup } from './pickups';
import { moveProjectiles } from './projectiles';
import type { CastCommand, CombatState, CombatWorld, Flask } from './world';
import { landBlows } from './blows';
import { combatSections } from './settings';
import { frameCombat, observeCombat } from './view';

type Edit = CoreLevelEdit & { added: { pickups: LevelPickup[] }; removed?: { pickups: string[] } };

/** Abilities, blows, projectiles, pickups and rarities. It has no role of its own. */
export const combat = definePack<CombatWorld>({
  name: 'combat',
  settings: { sections: combatSections },
  // It is the first pack, so the built-in figures come first.
  looks: LOOKS,
  lists: { pickups: 'added' },
  columns: { rarity: Uint8Array },
  state: (): CombatState => ({ gear: new Map(), pickups: [], projectiles: [] }),
  indexes: (world) => ({
    pickups: new Places(() => world.state.pickups),
    ...{ blows: [], casts: [], onBurst: [], takers: [], onTaken: [] },
  }),
  observe: observeCombat,
  describeUnit(world, slot, view: CoreUnitView & { rarity?: Rarity }) {
    view.rarity = RARITIES[world.units.rarity[slot]];
  },
  frame: frameCombat,
  rules: {
    commands: {
      // It waits until everyone has moved.
      cast: (world, command: CastCommand) => void world.casts.push(command),
      drink: (world, { flask }: { flask: Flask }, slot) => drinkFlask(world, slot, flask),
    },
    phases: {
      attacks(world) {
        runCasts(world);
        moveProjectiles(world);
      },
      acted: landBlows,
      collect(world) {
        collectPickups(world);
        regenerate(world);
      },
    },
    edit(world, { added, removed }: Edit) {
      for (const node of added.pickups) placePickup(world, node);
      const gone = new Set<string | undefined>(removed?.pickups);
      world.state.pickups = world.state.pickups.filter(({ key }) => !gone.has(key));
    },
    shift(world, step) {
      const { state } = world;
      const by = world.fromTiles(step);
      state.pickups = state.pickups.map((pickup) => movedBy(pickup, by));
      state.projectiles = state.projectiles.map((shot) => ({
        ...movedBy(shot, by),
        from: movedBy(shot.from, by),
      }));
    },
    conceive({ units }, slot, { rarity = 'normal' }: Birth & { rarity?: Rarity }) {
      units.rarity[slot] = RARITIES.indexOf(rarity);
    },
    healthFactor: ({ config, units }, slot) =>
      config.rarities[RARITIES[units.rarity[slot]]].healthFactor,
    born: giveGear,
    killed(world, slot) {
      if (world.roles[world.units.role[slot]].dropsLoot) dropLoot(world, slot);
    },
    removed: ({ state, units }, slot) => void state.gear.delete(units.id[slot]),
  },
});
