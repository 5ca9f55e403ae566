import {
  definePack,
  movedBy,
  Places,
  scaled,
  withId,
  type CoreFrame,
  type CoreLevelEdit,
  type RoleRules,
} from '@isorama/sim-core';
import { LOOKS } from '../looks';
import {
  blastBuildings,
  placeBuilding,
  queueSoldier,
  removeBuildings,
  runBuildings,
} from './buildings';
import type { FrameBuilding } from './frame';
import { ARMY_ROLES, type LevelBuilding, type LevelCommander } from './level';
import { ARMY_COLUMNS, type ArmiesState, type ArmiesWorld, type Building } from './world';
import { armiesSettings } from './settings';
import { giveOrder, soldierActions, soldierBehaviour } from './soldiers';

type Edit = CoreLevelEdit & {
  commanders: LevelCommander[];
  added: { buildings: LevelBuilding[] };
  removed?: { buildings: string[] };
};

export interface ArmiesObservation {
  buildings(): Building[];
  building(id: number): Building | undefined;
  /** The scene's `Commander` nodes, as last edited. */
  readonly commanders: readonly Readonly<LevelCommander>[];
}

const roles: Record<(typeof ARMY_ROLES)[number], RoleRules<ArmiesWorld>> = {
  soldier: {
    look: LOOKS.indexOf('soldier'),
    body: ({ soldiers }) => soldiers,
    behaviour: soldierBehaviour,
    actions: soldierActions,
  },
};

/** Soldiers who carry out orders, and the buildings that they fight over. */
export const armies = definePack<ArmiesWorld>({
  name: 'armies',
  needs: ['combat', 'logic'],
  settings: armiesSettings,
  lists: { buildings: 'added', commanders: 'whole' },
  columns: ARMY_COLUMNS,
  state: (): ArmiesState => ({ buildings: [], builders: [], commanders: [] }),
  indexes(world) {
    world.onBurst.push(blastBuildings.bind(null, world));
    return { buildings: new Places(() => world.state.buildings) };
  },
  observe: (world): ArmiesObservation => ({
    buildings: () => world.state.buildings.map((building) => ({ ...building })),
    building(id) {
      const building = withId(world.state.buildings, id);
      return building && { ...building };
    },
    get commanders() {
      return world.state.commanders;
    },
  }),
  frame({ state, ground }, frame: CoreFrame & { buildings?: FrameBuilding[] }) {
    frame.buildings = state.buildings.map((building) => {
      const { id, kind, team, health, maxHealth, capture, captor, look } = building;
      const at = scaled(building, ground.cellsPerUnit);
      return {
        id,
        kind,
        team,
        capture,
        captor,
        ...at,
        health: health / maxHealth,
        ...(look && { look }),
      };
    });
  },
  rules: {
    roles,
    commands: { order: giveOrder, produce: queueSoldier },
    phases: { upkeep: runBuildings },
    edit(world, { commanders, added, removed }: Edit) {
      world.state.commanders = commanders;
      for (const node of added.buildings) placeBuilding(world, node);
      removeBuildings(world, removed?.buildings ?? []);
    },
    shift(world, step) {
      const by = world.fromTiles(step);
      world.state.buildings = world.state.buildings.map((building) => movedBy(building, by));
    },
    // A team that began with buildings needs one.
    isInPlay({ state }, team) {
      for (const building of state.buildings) if (building.team === team) return true;
      return state.builders.includes(team) ? false : undefined;
    },
  },
});
