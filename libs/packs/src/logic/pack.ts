import { definePack, Driver, scaled, sharedHash, type CoreUnitView } from '@isorama/sim-core';
import { boardOf } from './board';
import { runTimers } from './clockwork';
import { detourByDoor } from './detours';
import { unlockDoors } from './doors';
import { NO_LOGIC, takeInLogic } from './edits';
import { arrive, gearKeeper } from './exits';
import { collectItems, dropItems, giveItem, meets } from './items';
import { itemsIn, LOGIC_LISTS, type LogicUnit } from './level';
import { runLinks, trigger } from './links';
import { runPatrols, setRoute } from './patrols';
import { emit, originOf } from './signals';
import { runTriggers, standOnExits } from './triggers';
import { setVariant, variantAt, varyBody } from './variants';
import { frameLogic, observeLogic } from './view';
import { adoptSpawners, awaitsWave, planSpawners, watchSpawners } from './waves';
import { LOGIC_COLUMNS, type LogicState, type LogicWorld, type TriggerCommand } from './world';

const emptyState = (): LogicState => ({
  logic: NO_LOGIC,
  fixtures: new Map(),
  beneath: new Map(),
  timers: new Map(),
  counts: new Map(),
  visitors: new Map(),
  waves: new Map(),
  firings: new Map(),
  firedAt: new Map(),
  inventories: new Map(),
  playingTeams: [],
  departure: undefined,
});

const nodeOf = (world: LogicWorld, slot: number) => originOf(world, slot) as LogicUnit | undefined;

/** Whether a level is won by getting somewhere, and so not by wiping out what lives in it. */
function hasFinish({ state: { logic, zones } }: LogicWorld): boolean {
  if (logic.endings.length > 0 || logic.exits.some(({ scene }) => scene)) return true;
  return logic.doors.length > 0 && zones.some(({ effect }) => effect === 'goal');
}

/** Doors, keys, switches, patrols and waves, joined by links. It has no role of its own. */
export const logic = definePack<LogicWorld>({
  name: 'logic',
  needs: ['combat'],
  lists: {
    ...Object.fromEntries(Object.values(LOGIC_LISTS).map((list) => [list, 'whole'])),
    links: 'whole',
  },
  columns: LOGIC_COLUMNS,
  state: emptyState,
  copy: ({ logic, beneath }) => ({ logic, beneath }),
  digest: ({ state }) => ({ logic: sharedHash(state.logic), beneath: sharedHash(state.beneath) }),
  indexes(world) {
    world.onTaken.push((slot, pickup) => {
      const { key, name = '', item = '' } = pickup;
      if (!item && !world.board.hasLinksFrom(key ?? '')) return;
      const node = { key: key ?? '', name, ...scaled(pickup, world.ground.cellsPerUnit) };
      emit(world, node, 'taken', world.units.id[slot]);
    });
    const board = boardOf(world.state.logic, world.level.tileUnits);
    const keepers = { gear: gearKeeper(world) };
    return { board, swung: new Set(), receivers: [], keepers, ownClasses: [] };
  },
  observe: observeLogic,
  describeUnit(world, slot, view: CoreUnitView & { variant?: string }) {
    view.variant = variantAt(world, slot)?.name;
  },
  frame: frameLogic,
  rules: {
    commands: {
      trigger: (world, { node, action }: TriggerCommand) => trigger(world, node, action),
    },
    phases: {
      acted: runPatrols,
      upkeep: collectItems,
      collect(world) {
        if (world.state.logic === NO_LOGIC && world.state.waves.size === 0) return;
        unlockDoors(world);
        runTriggers(world);
        watchSpawners(world);
        runTimers(world);
        runLinks(world);
        planSpawners(world);
      },
    },
    start(world) {
      arrive(world);
      standOnExits(world);
    },
    beforeEdit: takeInLogic,
    edit: adoptSpawners,
    conceive: (world, slot) => setVariant(world, slot, nodeOf(world, slot)?.variant),
    body: varyBody,
    born(world, slot) {
      const { state, units, roles } = world;
      const { route, carries } = nodeOf(world, slot) ?? {};
      if (route) setRoute(world, slot, route);
      if (carries) for (const item of itemsIn(carries)) giveItem(world, units.id[slot], item);
      const plays = units.driver[slot] !== Driver.Sim || roles[units.role[slot]].playerRank;
      if (plays && !state.playingTeams.includes(units.team[slot]))
        state.playingTeams.push(units.team[slot]);
    },
    killed(world, slot) {
      dropItems(world, slot);
      const origin = world.state.logic.links.length > 0 && originOf(world, slot);
      if (origin && world.board.linksFrom(origin.key, 'died').length > 0)
        emit(world, origin, 'died', world.units.id[slot]);
    },
    removed: ({ state, units }, slot) => void state.inventories.delete(units.id[slot]),
    detour: detourByDoor,
    zoneActsOn: meets,
    isInPlay(world, team) {
      const { playingTeams, teams } = world.state;
      const isScenery = playingTeams.length > 0 && !playingTeams.includes(team);
      const lasts = isScenery && teams[team].hadUnits && hasFinish(world);
      return lasts || awaitsWave(world, team) || undefined;
    },
  },
});
