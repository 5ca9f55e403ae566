import { ScriptController, type LoadedScript, type LogEntry } from '@isorama/bot-ai';
import type { Level, Observation, UnitView } from '@isorama/packs';
import type { Imports, Sources } from '@isorama/sim-core';
import { Program } from '../code/program';
import { scriptIn } from './load';

/** Scripts that were saved, and units that were given another, while a match ran. */
export interface ScriptChange {
  type: 'scripts';
  /** Each new text, by path. */
  sources: Record<string, string>;
  /** What every file now imports, if any imports another. */
  imports?: Imports;
  /** Each new path, by the key of its unit's node; empty for no script. */
  attached: Record<string, string>;
  /** The bots of `sources` start again even where the text is the one that they have. */
  restarts?: boolean;
}

export type Inputs = ReadonlyMap<number, readonly { type: string }[]>;

/** A line of a script's log, with the bot that wrote it. */
export type ScriptLogEntry = LogEntry & { unit: number; name: string };

export interface ScriptListeners {
  /** Hears what scripts log, and their errors; again, when a restore has to run them anew. */
  onScriptLog?: (entry: ScriptLogEntry) => void;
  /** Is told a script's path as its turn in a tick begins, and nothing as the turn ends. */
  onScriptTurn?: (path?: string) => void;
}

/** What it takes to go from one version of a level's scripts to the next, if they differ. */
export function scriptChange(before: Level, after: Level): ScriptChange | undefined {
  const sources = Object.entries(after.scripts).filter(
    ([path, source]) => before.scripts[path] !== source,
  );
  const paths = new Map(before.units.map(({ key, script }) => [key, script ?? '']));
  const attached = after.units
    .map(({ key, script = '' }) => [key, script])
    .filter(([key, script]) => (paths.get(key) ?? '') !== script);
  if (sources.length + attached.length === 0) return undefined;
  return {
    type: 'scripts',
    sources: Object.fromEntries(sources),
    attached: Object.fromEntries(attached),
    ...(after.scriptImports && { imports: after.scriptImports }),
  };
}

/** Whether playing a recording with its bots would run any code that it holds. */
export function hasScripts({ level, inputs }: { level: Level; inputs: Inputs }): boolean {
  const sent = [...inputs.values()].flat();
  return (
    level.game !== undefined ||
    Object.keys(level.scripts).length > 0 ||
    sent.some(({ type }) => type === 'scripts')
  );
}

interface Version {
  /** Its own file, and all that it imports. */
  files: Set<string>;
  script: LoadedScript;
  isReload: boolean;
}

/** Which script drives each unit, at the present tick of a match. */
export class ScriptRoster {
  private readonly versions = new Map<string, Version>();
  private readonly attached = new Map<string, string>();
  /** The files that have been saved again since the match began. */
  private readonly reloaded = new Set<string>();
  private code!: { sources: Sources; imports?: Imports; program: Program };

  constructor(
    private readonly level: Level,
    private readonly listeners: ScriptListeners = {},
  ) {
    this.rewind(new Map(), 0);
  }

  /** Goes back to the level's own scripts, and takes in the changes sent before `tick`. */
  rewind(inputs: Inputs, tick: number): void {
    this.versions.clear();
    this.attached.clear();
    this.reloaded.clear();
    this.setCode(this.level.scripts, this.level.scriptImports);
    const sent = [...inputs].filter(([at]) => at < tick).sort(([a], [b]) => a - b);
    for (const input of sent.flatMap(([, list]) => list))
      if (input.type === 'scripts') this.take(input as ScriptChange);
  }

  /** Takes in a change, and gives the ids of the units whose scripts must start again. */
  update(change: ScriptChange, observation: Observation): number[] {
    const units = observation.drivenIds().flatMap((id) => observation.unit(id) ?? []);
    const before = units.map((unit) => this.versionFor(unit));
    this.take(change);
    return units.flatMap((unit, index) => (this.versionFor(unit) === before[index] ? [] : unit.id));
  }

  /** Undefined unless the unit has a script. `mark` puts a line on the timeline. */
  controllerFor(unit: UnitView, mark: (text: string) => void): ScriptController | undefined {
    const path = this.pathFor(unit);
    if (!path) return undefined;
    const { script, isReload } = this.versionOf(path);
    const { onScriptLog, onScriptTurn } = this.listeners;
    let markedAt = -1;
    return new ScriptController(unit.id, script, {
      greeting: isReload ? `Reloaded ${path}` : undefined,
      onTurn: onScriptTurn,
      onLog: (entry) => {
        // One mark a tick is all that a timeline can show.
        if (entry.tick !== markedAt || entry.level === 'error') mark(entry.text);
        markedAt = entry.tick;
        onScriptLog?.({ ...entry, unit: unit.id, name: unit.node?.name || `Scout ${unit.id}` });
      },
    });
  }

  /** A unit has the limbs for a script if it is a scout, or was born with one. */
  private pathFor({ baseRole, node }: UnitView): string | undefined {
    const hasLimbs = node && (baseRole === 'scout' || node.script);
    return hasLimbs ? (this.attached.get(node.key) ?? node.script) : undefined;
  }

  private versionFor(unit: UnitView): Version | undefined {
    const path = this.pathFor(unit);
    return path ? this.versionOf(path) : undefined;
  }

  private versionOf(path: string): Version {
    const known = this.versions.get(path);
    if (known) return known;
    const { program } = this.code;
    const files = program.filesOf(path);
    const isReload = [...files].some((file) => this.reloaded.has(file));
    const version = { files, isReload, script: scriptIn(program, path) };
    this.versions.set(path, version);
    return version;
  }

  private take({ sources, imports, attached, restarts }: ScriptChange): void {
    const before = this.code.sources;
    const changed = Object.keys(sources).filter(
      (path) => restarts || before[path] !== sources[path],
    );
    for (const path of changed) if (Object.hasOwn(before, path)) this.reloaded.add(path);
    for (const [path, { files }] of this.versions)
      if (changed.some((file) => files.has(file))) this.versions.delete(path);
    this.setCode({ ...before, ...sources }, imports ?? this.code.imports);
    for (const [key, path] of Object.entries(attached)) this.attached.set(key, path);
  }

  private setCode(sources: Sources, imports?: Imports): void {
    const program = programs.get(sources) ?? new Program(sources, imports);
    programs.set(sources, program);
    this.code = { sources, imports, program };
  }
}

/** The matches of a sweep share a level, and so read its scripts once. */
const programs = new WeakMap<Sources, Program>();
