import type { Frame, GameCommand, LevelEdit, SimConfig } from '@isorama/packs';
import {
  definePack,
  idOfMind,
  movedBy,
  PHASES,
  pickName,
  Rules,
  settingsOfGame,
  sharedHash,
  type CoreState,
  type GameDescription,
  type Pack,
  type Phase,
  type Signal,
} from '@isorama/sim-core';
import { klona } from 'klona';
import type { World } from '../api/world';
import { checkPlain } from './arguments';
import { Catalogue, type RoleKind } from './catalogue';
import { describeGame } from './describe';
import { takeInEdit } from './edits';
import { hear, startNewcomers, sweep, tellOfHarm, tickAll } from './hooks';
import { frameNodes } from './node-looks';
import { Registry } from './registry';
import { rulesOfRole, type RoleContext } from './roles';
import { emptyGameState, GAME_COLUMNS, type GameState, type GameWorld } from './state';
import { nodeView, textOf, viewOf, type GameView, type NodeView } from './view';
import { greetVisitors } from './visitors';
import { joinLogic } from './wiring';
import { WorldHandle } from './world-handle';

/** Ticks between two checks that all it keeps is plain data, for each thousand units. A snapshot and the hash check too. */
const CHECK_TICKS = 60;

/** Who runs a game's code. Each error in that code must pass through `run`. */
export interface GameHost {
  run<Result>(work: () => Result): Result;
  spend(steps: number): void;
}

/** What the debugger shows of one of a game's units or nodes. Each value is JSON. */
export interface ThingDetails {
  node?: NodeView;
  state?: string;
  sensors?: Record<string, string>;
}

/** A game as one more pack. It serves one sim, since it holds on to that sim's world. */
export class RunningGame {
  readonly description: GameDescription;
  readonly rules: Rules<SimConfig>;
  readonly catalogue: Catalogue;
  private readonly context: RoleContext;
  /** How many of this tick's events the game's roles have been told of. */
  private told = 0;
  /** The signals that have arrived in this tick. */
  private readonly heard: Signal[] = [];

  /** @throws InputError that names the part of the game that is wrong. */
  constructor(
    game: unknown,
    private readonly host: GameHost,
  ) {
    this.catalogue = new Catalogue(game);
    this.description = describeGame(this.catalogue);
    this.context = {
      // The sim makes one as it starts.
      registry: undefined as unknown as Registry,
      signals: this.catalogue.signals,
      looks: [...this.catalogue.packs, this.catalogue].flatMap(({ looks = [] }) => looks),
      chartName: (role) => this.chartName(role),
      readers: new Map(),
    };
    this.rules = new Rules([...this.catalogue.packs, this.pack()]);
  }

  /** For `Math.random`. Undefined until the match has begun. */
  random(): number | undefined {
    return (this.context.registry as Registry | undefined)?.api.random();
  }

  view(): GameView {
    return viewOf(this.now(), (work) => this.host.run(work));
  }

  /** Those that were sent or fell due in the last tick, whether they have arrived or wait for the next. */
  lastSignals(): Signal[] {
    const { signals, tick } = this.now().world.state;
    return [...this.heard, ...signals].filter(({ dueAt }) => dueAt === tick - 1);
  }

  detailsOf(id: number): ThingDetails | undefined {
    const registry = this.now();
    const node = registry.nodeWithId(id);
    const { slotOfId, state } = registry.world;
    registry.isDrawing = true;
    const view = node && nodeView(registry, node);
    registry.isDrawing = false;
    if (view) return { node: view, state: view.state || undefined };
    const slot = slotOfId.get(id);
    if (slot === undefined) return undefined;
    const reader = this.context.readers.get(this.rules.roleNames[state.units.role[slot]]);
    const [own, readings] = [state.unitStates.get(id), reader?.readingsAt(slot)];
    if (!own && !readings) return undefined;
    const sensors = Object.entries(readings ?? {}).map(([name, value]) => [name, textOf(value)]);
    return { state: own && textOf(own), sensors: readings && Object.fromEntries(sensors) };
  }

  private now(): Registry {
    return this.context.registry;
  }

  private pack(): Pack {
    const { context } = this;
    const { game, roles } = this.catalogue;
    return definePack<GameWorld>({
      name: 'game',
      settings: settingsOfGame(this.description),
      looks: this.catalogue.looks,
      columns: GAME_COLUMNS,
      state: emptyGameState,
      copy: (state) => {
        this.checkState(state);
        return { nodes: state.nodes.map((each) => ({ ...each, state: klona(each.state) })) };
      },
      digest: ({ state }) => {
        this.checkState(state);
        return { nodes: state.nodes.map((each) => ({ ...each, node: sharedHash(each.node) })) };
      },
      indexes: (world) => {
        context.registry = new Registry(world, this.catalogue, (steps) => this.host.spend(steps));
        context.registry.api = new WorldHandle(context.registry) as unknown as World;
        for (const reader of context.readers.values()) reader.clear(0, world.units.size);
        joinLogic(context.registry);
        return { ownClasses: [...this.catalogue.nodes.keys()] };
      },
      frame: (_, frame) => frameNodes(this.now(), frame as Frame),
      rules: {
        roles: Object.fromEntries(
          [...roles].map(([name, kind]) => [name, rulesOfRole(kind, context)]),
        ),
        commands: {
          game: (_, { name, data = {} }: GameCommand) => {
            const { commands = {} } = game;
            commands[pickName('The command', name, Object.keys(commands))](
              this.now().api,
              klona(data),
            );
          },
        },
        phases: Object.fromEntries(PHASES.map((phase) => [phase, () => this.run(phase)])),
        start: () => {
          const registry = this.now();
          void registry.api.state;
          startNewcomers(registry);
          game.start?.(registry.api);
          sweep(registry);
        },
        edit: (_, edit) => takeInEdit(this.now(), edit as LevelEdit),
        shift(world, step) {
          const by = world.fromTiles(step);
          world.state.nodes = world.state.nodes.map((each) => movedBy(each, by));
        },
        born: (world, slot) => {
          this.now().admit(slot);
          for (const reader of context.readers.values()) reader.clear(slot, slot + 1);
          if (roles.has(world.roles[world.units.role[slot]].name))
            this.now().newcomers.push(world.units.id[slot]);
        },
        removed: ({ state, units }, slot) => {
          const id = units.id[slot];
          const node = state.placed.get(id);
          if (node) state.departed.push({ key: node.key, name: node.name, class: 'Unit' });
          state.unitStates.delete(id);
          state.unitProperties.delete(id);
        },
        isInPlay: ({ state }, team) => state.reinforced.includes(team) || undefined,
        heard: (_, signal) => {
          this.heard.push(signal);
          hear(this.now(), signal);
        },
      },
    });
  }

  private run(phase: Phase): void {
    const registry = this.now();
    const { game } = this.catalogue;
    if (phase === 'start') this.told = this.heard.length = 0;
    if (registry.newcomers.length > 0) startNewcomers(registry);
    if (phase === 'sensing') greetVisitors(registry);
    if (phase === 'sensing') tickAll(registry);
    game.phases?.[phase]?.(registry.api);
    if (phase === 'end') game.tick?.(registry.api);
    // Corpses are cleared between these two.
    if (phase === 'collect' || phase === 'end') this.told = tellOfHarm(registry, this.told);
    if (phase !== 'end') return;
    sweep(registry);
    const { state } = registry.world;
    if (state.tick % (CHECK_TICKS * Math.ceil((state.units.size + 1) / 1000)) === 0)
      this.checkState(state);
  }

  /** Its machine's id, unless that has none or is another chart's. */
  private chartName({ name, machine }: RoleKind): string {
    const { packs, roles } = this.catalogue;
    const others = packs
      .flatMap(({ rules }) => Object.values(rules?.roles ?? {}))
      .flatMap(({ behaviour }) => (behaviour ? idOfMind(behaviour.mind) : []));
    const id = machine?.config.id;
    const isShared = [...roles.values()].some(
      (other) => other.name !== name && (other.name === id || other.machine?.id === id),
    );
    const wanted = id === undefined || isShared || others.includes(id) ? name : id;
    return others.includes(wanted) ? `${wanted} (own)` : wanted;
  }

  private checkState(state: GameState & CoreState): void {
    const { roleNames } = this.rules;
    checkPlain(state.game, () => 'world.state');
    for (const { node, state: own } of state.nodes)
      checkPlain(own, () => `A ${node.class}’s state`);
    state.unitStates.forEach((own) => checkPlain(own, () => 'A unit’s state'));
    state.mindNotes.forEach((notes, slot) => {
      if (notes) checkPlain(notes, () => `A ${roleNames[state.units.role[slot]]}’s machine`);
    });
  }
}
