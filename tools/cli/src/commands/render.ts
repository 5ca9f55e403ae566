import { InvalidArgumentError, type Command } from 'commander';

function parseScale(text: string): number {
  const scale = Number(text);
  if (scale > 0 && scale <= 64) return scale;
  throw new InvalidArgumentError('It must be a number above 0 and at most 64.');
}

function parseFloor(text: string): number {
  if (/^-?\d{1,3}$/.test(text.trim())) return Number(text) + 0;
  throw new InvalidArgumentError('It must be a whole number.');
}

export function addRenderCommand(program: Command): void {
  program
    .command('render')
    .description('draw a map to a PNG file, on a transparent ground')
    .argument('<map>', 'a .tmx or .tmj file')
    .argument('<out.png>', 'the picture to write')
    .option(
      '--hide-layer <name>',
      'leave out the layers of this name (repeatable)',
      (name, names: string[] = []) => [...names, name],
    )
    .option('--floor <n>', 'draw this floor and those below it, even if hidden', parseFloor)
    .option('--scale <factor>', 'picture pixels to a map pixel', parseScale, 1)
    .option('--json', 'print the file, its size and its origin as JSON')
    .action(async (map: string, out: string, { hideLayer = [], floor, scale, json }) => {
      const { renderMap } = await import('../render/render-map');
      const picture = await renderMap(map, out, { hiddenLayers: hideLayer, floor, scale });
      console.log(json ? JSON.stringify(picture) : `${out}: ${picture.width}×${picture.height}`);
    });
}
