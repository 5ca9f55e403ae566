import { dequal } from 'dequal';
import { applyMission } from '@isorama/match';
import { settingsOf, type Level, type SimConfig } from '@isorama/packs';
import type { GameDescription, PropertyDescription } from '@isorama/sim-core';
import { readSettings } from '../disk/input';
import { isOfNode, type Assignment } from './assignment';
import { blaming } from './blame';
import { sourceOf } from './built-in';

export interface StageOptions {
  config?: string;
  mission?: string;
}

/** A scenario with its mission and its file of settings, to be played with one change or another. */
export class Stage {
  private constructor(
    private readonly source: string | Level,
    private readonly withMission: (level: Level) => Level,
    /** With no change. */
    readonly level: Level,
    readonly config: SimConfig,
    /** What its project's game defines, if it has one. */
    readonly game?: GameDescription,
  ) {}

  static async open(scenario: string, options: StageOptions): Promise<Stage> {
    const source = sourceOf(scenario);
    const scene =
      typeof source === 'string' ? await (await import('../maps/level')).levelIn(source) : source;
    const mission = options.mission && (await readSettings(options.mission));
    const withMission = (level: Level) =>
      mission ? blaming(`${options.mission}`, () => applyMission(level, mission)) : level;
    const level = withMission(scene);
    const game = level.game && (await (await import('./guarded-game')).describeGuarded(level.game));
    const settings = settingsOf(game);
    const own = blaming(scenario, () => settings.resolve(level.preset, level.config));
    const changes = options.config && (await readSettings(options.config));
    const config = changes
      ? blaming(`${options.config}`, () => settings.override(own, changes))
      : own;
    return new Stage(source, withMission, level, config, game);
  }

  /** @throws InputError for a path or a value that is wrong. One call must end before the next. */
  async with(assignments: readonly Assignment[]): Promise<{ level: Level; config: SimConfig }> {
    const settings = assignments.filter((one) => !isOfNode(one));
    const config = settingsOf(this.game).override(this.config, Object.fromEntries(settings));
    const edits = assignments.filter(isOfNode);
    if (edits.length === 0) return { level: this.level, config };
    const { levelWith } = await import('./node-edits');
    const level = this.withMission(await levelWith(this.source, edits, this.game));
    // A sweep holds a level for each variant, and most of each is ground that they all share.
    const same = Object.entries(this.level).filter(([key, part]) =>
      dequal(part, level[key as keyof Level]),
    );
    return { level: { ...level, ...Object.fromEntries(same) }, config };
  }

  /** What a replay of it is drawn from, if it has a file. */
  async sceneryWith(assignments: readonly Assignment[]): Promise<unknown> {
    const { source, game } = this;
    if (typeof source !== 'string') return undefined;
    return (await import('./node-edits')).sceneryWith(source, assignments.filter(isOfNode), game);
  }

  /** The node's property that a path names once `before` are set, and what tells it from any other. */
  async propertyAt(
    path: string,
    before: readonly Assignment[],
  ): Promise<PropertyDescription & { id: string }> {
    const { propertyAt } = await import('./node-edits');
    const { node, property } = await propertyAt(
      this.source,
      before.filter(isOfNode),
      path,
      this.game,
    );
    return { ...property, id: `@${node.key}.${property.name}` };
  }
}
