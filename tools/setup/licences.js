import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;

function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const text =
    texts.join('\n\n') ||
    `Copyright ${author?.name ?? author ?? `the authors of ${name}`}. The terms are at https://spdx.org/licenses/${license}`;
  return { title: `${name} ${version} (${license})`, text };
}

/**
 * Rolldown plugins that write `licences.md` beside a bundle, with the licence of each package in it.
 * `gather` is for a part that is bundled first and apart, such as a worker, and `write` for the main one.
 * `addFolder` is for a package whose files are only copied.
 */
export function licences() {
  const folders = new Set();
  const gatherFrom = (bundle) => {
    for (const id of Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds)) {
      const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
      if (folder) folders.add(folder);
    }
  };
  return {
    addFolder: (folder) => folders.add(folder),
    gather: { name: 'gather-licences', generateBundle: (_, bundle) => gatherFrom(bundle) },
    write: {
      name: 'write-licences',
      generateBundle(_, bundle) {
        gatherFrom(bundle);
        // Many packages of one family have the same text.
        const titles = new Map();
        for (const { title, text } of [...folders].sort().map(licenceOf))
          titles.set(text, [...(titles.get(text) ?? []), `## ${title}\n\n`]);
        const parts = [...titles].map(
          ([text, all]) => `${all.join('')}\`\`\`\`\n${text}\n\`\`\`\`\n`,
        );
        const source = ['# Licences of the packages that are bundled here\n', ...parts].join('\n');
        this.emitFile({ type: 'asset', fileName: 'licences.md', source });
      },
    },
  };
}
