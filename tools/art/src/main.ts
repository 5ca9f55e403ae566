import { readdirSync, writeFileSync } from 'node:fs';
import UPNG from 'upng-js';
import type { Picture } from './render/picture';
import { fileOf, LOOKS_FOLDER, SHEETS } from './sheets';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHEETS);
const unknown = names.find((name) => !Object.hasOwn(SHEETS, name));
if (unknown !== undefined) {
  console.error(`There is no sheet "${unknown}". Choose from: ${Object.keys(SHEETS).join(', ')}.`);
  process.exit(2);
}

for (const name of names) {
  const { image, mask, index, paletteSize = 0 } = SHEETS[name]();
  const encode = ({ data, width, height }: Picture) =>
    Buffer.from(UPNG.encode([data.buffer], width, height, paletteSize));
  const bytes = encode(image);
  writeFileSync(fileOf(name, '.png'), bytes);
  if (mask) writeFileSync(fileOf(name, '-tint.png'), encode(mask));
  if (index) writeFileSync(fileOf(name, '.tsj'), `${index}\n`);
  console.log(`${name}: ${image.width}×${image.height}, ${Math.round(bytes.length / 1024)} KB`);
}

const urls = readdirSync(LOOKS_FOLDER)
  .filter((file) => /\.(png|tsj)$/.test(file))
  .sort()
  .map((file) => `  '${file}': new URL('./art/${file}?no-inline', import.meta.url),\n`);
writeFileSync(
  new URL('../art-urls.ts', LOOKS_FOLDER),
  `// \`npm run art\` writes this file. A bundler finds a file only by its whole name, and would put a
// small one in the script but for \`no-inline\`.
export const ART_URLS: Readonly<Record<string, URL | undefined>> = {\n${urls.join('')}};\n`,
);
