import { InvalidArgumentError, type Command } from 'commander';

function parseScale(text: string): number {
  const scale = Number(text);
  if (scale > 0 && scale <= 64) return scale;
  throw new InvalidArgumentError('It must be a number above 0 and at most 64.');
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
    .option('--scale <factor>', 'picture pixels to a map pixel', parseScale, 1)
    .option('--json', 'print the file, its size and its origin as JSON')
    .action(async (map: string, out: string, { hideLayer = [], scale, json }) => {
      const { renderMap } = await import('../render/render-map');
      const picture = await renderMap(map, out, { hiddenLayers: hideLayer, scale });
      console.log(json ? JSON.stringify(picture) : `${out}: ${picture.width}×${picture.height}`);
    });
}
