import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

// Each file in suites/ exports `run`. `npm run bench -- nav` runs only the suites that it names.
const folder = new URL('./suites/', import.meta.url);
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : suites;

const unknown = wanted.filter((name) => !suites.includes(name));
if (unknown.length > 0) {
  console.error(`No suite is named ${unknown.join(', ')}. There are: ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} cores`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  const suite: { run(): void | Promise<void> } = await import(new URL(`${name}.ts`, folder).href);
  await suite.run();
}
