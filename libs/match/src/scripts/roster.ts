import { ScriptController, type LoadedScript, type LogEntry } from '@isorama/bot-ai';
import type { Level, Observation, UnitView } from '@isorama/sim-core';
import { loadScript } from './load';

/** Scripts that were saved, and units that were given another, while a match ran. */
export interface ScriptChange {
  type: 'scripts';
  /** Each new text, by path. */
  sources: Record<string, string>;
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
  };
}

/** Whether running a recording's bots would run any script. */
export function hasScripts({ level, inputs }: { level: Level; inputs: Inputs }): boolean {
  const sent = [...inputs.values()].flat();
  return Object.keys(level.scripts).length > 0 || sent.some(({ type }) => type === 'scripts');
}

interface Version {
  source: string;
  script: LoadedScript;
  isReload: boolean;
}

/** Which script drives each scout, at the present tick of a match. */
export class ScriptRoster {
  private readonly versions = new Map<string, Version>();
  private readonly attached = new Map<string, string>();

  constructor(
    private readonly level: Level,
    private readonly listeners: ScriptListeners = {},
  ) {
    this.add(level.scripts);
  }

  /** Goes back to the level's own scripts, and takes in the changes sent before `tick`. */
  rewind(inputs: Inputs, tick: number): void {
    this.versions.clear();
    this.attached.clear();
    this.add(this.level.scripts);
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

  /** Undefined unless the unit is a scout with a script. `mark` puts a line on the timeline. */
  controllerFor(unit: UnitView, mark: (text: string) => void): ScriptController | undefined {
    const path = this.pathFor(unit);
    if (!path) return undefined;
    const { script, isReload } = this.versions.get(path) ?? { script: missing(path) };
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

  private pathFor({ role, node }: UnitView): string | undefined {
    return role === 'scout' && node ? (this.attached.get(node.key) ?? node.script) : undefined;
  }

  private versionFor(unit: UnitView): Version | undefined {
    return this.versions.get(this.pathFor(unit) ?? '');
  }

  private take({ sources, attached, restarts }: ScriptChange): void {
    this.add(sources, restarts);
    for (const [key, path] of Object.entries(attached)) this.attached.set(key, path);
  }

  private add(sources: Record<string, string>, restarts = false): void {
    for (const [path, source] of Object.entries(sources)) {
      const last = this.versions.get(path);
      if (last?.source === source && !restarts) continue;
      this.versions.set(path, { source, script: loadScript(path, source), isReload: !!last });
    }
  }
}

function missing(path: string): LoadedScript {
  return {
    path,
    instantiate() {
      throw new Error('The level’s `scripts` do not have its text.');
    },
    lineOf: () => 0,
  };
}
