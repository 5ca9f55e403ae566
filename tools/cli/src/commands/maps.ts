import type { Point } from '@isorama/nav';
import { InvalidArgumentError, type Command } from 'commander';

interface Output {
  json?: boolean;
}

export function addMapCommands(program: Command): void {
  const command = (usage: string, description: string) =>
    program.command(usage).description(description).option('--json', 'print the result as JSON');

  command('check <map|dir>', 'find the problems of a map, a world, or all in a folder').action(
    async (path: string, { json = false }: Output) =>
      (await import('../maps/check')).check(path, json),
  );

  command('inspect <map>', 'list a map’s layers and objects').action(
    async (path: string, { json = false }: Output) =>
      (await import('../maps/inspect')).inspect(path, json),
  );

  command('convert <in> <out>', 'write a map as TMX or TMJ, by the extension of <out>').action(
    async (input: string, output: string, { json = false }: Output) =>
      (await import('../maps/convert')).convert(input, output, json),
  );

  program
    .command('classes [dir|file]')
    .description(
      'add Isorama’s classes to a Tiled project, or update them; runs the project’s game to add its own',
    )
    .action(async (target = '.') => (await import('../maps/classes')).writeClasses(target));

  command('path <map>', 'find the shortest path between two cells')
    .requiredOption('--from <x,y[,floor]>', 'the cell that it starts on', parseCell)
    .requiredOption('--to <x,y[,floor]>', 'the cell that it ends on', parseCell)
    .action(
      async (path: string, { from, to, json = false }: Output & Record<'from' | 'to', Point>) =>
        (await import('../maps/path')).printPath(path, from, to, json),
    );
}

/** A position with a fraction means the cell that it lies in. */
function parseCell(text: string): Point {
  const match =
    /^\s*(-?\d{1,9}(?:\.\d+)?)\s*,\s*(-?\d{1,9}(?:\.\d+)?)\s*(?:,\s*(-?\d{1,9})\s*)?$/.exec(text);
  if (!match)
    throw new InvalidArgumentError(
      'It must be a tile position such as 4,12, or 4,12,1 on floor 1.',
    );
  const [x, y, floor] = match.slice(1).map((part = '0') => Math.floor(Number(part)));
  return { x, y, ...(floor !== 0 && { floor }) };
}
