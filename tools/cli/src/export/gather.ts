import { settingsOf, type Level } from '@isorama/packs';
import {
  artOf,
  compile,
  Project,
  readView,
  resolvePath,
  type FileSource,
  type Problem,
  type ProjectDocument,
  type Scene,
} from '@isorama/scene';
import type { GameDescription, GameSource } from '@isorama/sim-core';
import { InputError } from '@isorama/sim-core/error';
import { describeProblem, problemsOfScene } from '../maps/check';
import { faultsOfView } from './view-faults';

/** A game with these errors can be played, though some part of it may be out of reach. */
const PLAYABLE_WITH = new Set([
  'unreachable',
  'in-wall',
  'locked-out',
  'trap',
  'unknown-item',
  'cut-route',
]);
const MOST_ERRORS_TOLD = 20;

/** All that a game reads as it is played. */
export interface Gathered {
  project: Project;
  /** The first scene, and those that Exits lead to. */
  levels: Map<Scene, Level>;
  files: Map<string, Uint8Array>;
  /** The paths of the images that are shown apart from any map: those of looks and of the view. */
  otherImages: Set<string>;
  /** The names of the built-in looks that it can show. */
  builtInArt: Set<string>;
  /** The errors that do not keep it from being played, and doubts about its walls. */
  warnings: string[];
}

/**
 * Loads each scene as the player will, and keeps the files that this reads.
 * @throws InputError that lists the errors that would break the game.
 */
export async function gather(
  source: FileSource,
  firstScene: string,
  describe: (game: GameSource) => Promise<GameDescription>,
): Promise<Gathered> {
  const read = new Map<string, Uint8Array>();
  const project = new Project({
    ...source,
    async read(path) {
      const bytes = await source.read(path);
      read.set(path, bytes);
      return bytes;
    },
  });
  const levels = new Map<Scene, Level>();
  const [otherImages, builtInArt] = [new Set<string>(), new Set<string>()];
  const scenes: Scene[] = [];
  const descriptions = new Map<ProjectDocument, GameDescription | undefined>();
  const doubts = new Set<string>();
  /** What is thrown here, `check` most often finds too, and tells better. */
  const faults: string[] = [];
  /** Only running the game, or reading the view, finds these. */
  const codeFaults: string[] = [];

  const paths = new Set([firstScene]);
  for (const path of paths) {
    try {
      const scene = await project.openScene(path);
      scenes.push(scene);
      const level = await compile(scene, {
        warn: ({ file, message }) => doubts.add(`${file}: ${message}`),
      });
      levels.set(scene, level);
      for (const exit of level.exits ?? [])
        if (exit.scene) paths.add(resolvePath(path, exit.scene));

      const settings = scene.settings.document;
      const game = level.game && (await describe(level.game).catch(keepIn(codeFaults)));
      if (settings) descriptions.set(settings, game);
      const view = settings && (await readView(project, settings));
      if (view) codeFaults.push(...faultsOfView(view));
      for (const key of Object.keys(view?.assets ?? {}))
        otherImages.add(resolvePath(settings?.path ?? '', key));
      const art = await artOf(scene, game);
      for (const file of art.files) otherImages.add(file);
      for (const name of art.builtIn) builtInArt.add(name);
    } catch (error) {
      keepIn(faults)(error);
    }
  }
  // Checking reads files that playing does not.
  const files = new Map(read);
  // The player's scenes are never told what the game defines, so these were not until now.
  for (const [settings, game] of descriptions) project.describeGame(settings, game);

  const problems: Problem[] = [];
  for (const scene of scenes)
    problems.push(...(await problemsOfScene(scene, settingsOf(scene.settings.game?.description))));
  const errors = problems.filter(({ severity }) => severity === 'error');
  const linesOf = (isPlayable: boolean) => [
    ...new Set(
      errors.filter(({ code }) => PLAYABLE_WITH.has(code) === isPlayable).map(describeProblem),
    ),
  ];
  const breaking = linesOf(false);
  const causes = [...codeFaults, ...(breaking.length > 0 ? breaking : faults)];
  if (causes.length > 0) throw refusal(causes);
  return {
    project,
    levels,
    files,
    otherImages,
    builtInArt,
    warnings: [...linesOf(true), ...doubts],
  };
}

const keepIn = (faults: string[]) => (error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  return void faults.push(error.message);
};

function refusal(causes: readonly string[]): InputError {
  const lines = [...new Set(causes)];
  const untold = lines.splice(MOST_ERRORS_TOLD).length;
  if (untold > 0) lines.push(`There are ${untold} more. isorama check lists them all.`);
  return new InputError(`The game would not work, so nothing was written.\n${lines.join('\n')}`);
}
