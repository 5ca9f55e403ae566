import { writeFileSync } from 'node:fs';
import UPNG from 'upng-js';
import { fileOf, SHEETS } from './sheets';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHEETS);
const unknown = names.find((name) => !Object.hasOwn(SHEETS, name));
if (unknown !== undefined) {
  console.error(`There is no sheet "${unknown}". Choose from: ${Object.keys(SHEETS).join(', ')}.`);
  process.exit(2);
}

for (const name of names) {
  const { image, index, paletteSize = 0 } = SHEETS[name]();
  const bytes = Buffer.from(
    UPNG.encode([image.data.buffer], image.width, image.height, paletteSize),
  );
  writeFileSync(fileOf(name, 'png'), bytes);
  if (index) writeFileSync(fileOf(name, index.extension), `${index.text}\n`);
  console.log(`${name}: ${image.width}×${image.height}, ${Math.round(bytes.length / 1024)} KB`);
}
