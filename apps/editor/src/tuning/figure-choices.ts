import { endingsOf } from '@isorama/packs';
import { teamNames, type Summary } from '@isorama/playtest';
import { teamsIn } from '@isorama/playtest/tuning';
import { compileNodes, type Scene } from '@isorama/scene';

export interface FigureChoice {
  /** A figure's name; or, with `names`, its first part. */
  value: string;
  label: string;
  /** For a figure that needs one of the game's or the level's own names, those that are known. */
  names?: string[];
}

/** What a scene can be tuned for. Its last playtest tells of what only a game's code brings. */
export function figureChoicesOf(scene: Scene, last?: Summary): FigureChoice[] {
  const level = compileNodes(scene);
  const { game } = scene.settings;
  const names = teamNames(level, game?.description);
  const teams = new Set([...teamsIn(level, game?.description), ...(last?.contenders ?? [])]);
  const ends = endingsOf(level);
  const endings = [...new Set([...ends, ...(last?.endingCounts.keys() ?? [])])];
  const metrics = last?.metrics.map(({ name }) => name) ?? [];
  const hasFinish = ends.length > 0 || last?.progress?.finishRate !== undefined;
  const choices: (FigureChoice | false | undefined)[] = [
    ...[...teams].map((team) => ({ value: `winRate.${team}`, label: `Wins of ${names[team]}` })),
    hasFinish && { value: 'finishRate', label: 'Matches finished' },
    hasFinish && { value: 'gaveUpRate', label: 'Matches given up' },
    (game || ends.length > 0) && { value: 'endingRate', label: 'An ending…', names: endings },
    game && { value: 'metric', label: 'What the game records…', names: metrics },
    { value: 'seconds', label: 'Match length' },
    { value: 'deaths', label: 'Deaths in a match' },
    { value: 'drawRate', label: 'Draws' },
    { value: 'undecidedRate', label: 'Matches at the time limit' },
    { value: 'stuckSeconds', label: 'Time stuck in a match' },
  ];
  return choices.flatMap((choice) => choice || []);
}
