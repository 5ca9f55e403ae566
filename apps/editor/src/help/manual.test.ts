import { repoRoot } from '@isorama/harness';
import { createMap, NODE_TYPES } from '@isorama/scene';
import fc from 'fast-check';
import { walkTokens } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'pathe';
import { expect, test } from 'vitest';
import { FEATURES } from '../features';
import { CONTENTS, Editor } from '../model';
import { MemoryProject } from '../model/memory-project.testkit';
import { Reading } from '../model/reading';
import { LAYER_TITLES } from '../nodes/edits';
import { GAME_HELP, helpOnClass, helpOnLayer, MAP_HELP } from '../nodes/node-help';
import { Book } from './book';
import { exampleAt } from './examples';
import { parsePage, pathOf, resolveLink } from './page';
import { createSearch } from './search';

const docs = join(repoRoot, 'docs');
const names = readdirSync(docs, { recursive: true }).map((name) => join(name));
const markdown = names.filter((name) => name.endsWith('.md'));
const book = Book.of(
  new MemoryProject(
    Object.fromEntries(markdown.map((name) => [name, readFileSync(join(docs, name))])),
  ),
);
const pages = await book.pages();
const topics = new Set([
  ...names,
  ...pages.flatMap((page) => page.sections.map((one) => one.topic)),
]);

test('every dock, view and node type leads to a heading that exists', async () => {
  const editor = new Editor(new MemoryProject(), FEATURES);
  const shape = { orientation: 'isometric', width: 2, height: 2, tileWidth: 2, tileHeight: 1 };
  const { settings } = await editor.project.createScene('a.tmj', createMap(shape));
  const ofNodes = [...Object.keys(NODE_TYPES), 'Other'].map((name) => helpOnClass(settings, name));
  expect(new Set(ofNodes).size).toBe(ofNodes.length);
  const all = [
    ...[...editor.panels, ...editor.views].map(({ help }) => help),
    ...Object.keys(LAYER_TITLES).map(helpOnLayer),
    ...Object.values(GAME_HELP),
    ...ofNodes,
    MAP_HELP,
  ];
  expect(all.filter((topic) => !topics.has(topic))).toEqual([]);
});

test('the editor can follow every link and show every picture, and drops no words as HTML', () => {
  const faults = [];
  const isExample = (topic) => exampleAt(topic)?.includes('.') && existsSync(join(docs, topic));
  for (const { path, sections } of pages) {
    walkTokens(
      sections.flatMap(({ tokens }) => tokens),
      ({ type, href, raw }) => {
        const topic = href && !/^https?:/.test(href) && resolveLink(path, href);
        const isLost = type === 'html' && !/^(<!--|<br>)/.test(raw);
        if (isLost || (topic && !topics.has(topic) && !isExample(topic)))
          faults.push(`${path}: ${raw}`);
      },
    );
  }
  expect(faults).toEqual([]);
});

test('the contents list every page, the tutorials first', async () => {
  const contents = await book.contents();
  const listed = contents.flatMap(({ entries }) => entries.map(({ topic }) => pathOf(topic)));
  expect(contents[0].title).toBe('Tutorials');
  expect(
    markdown.filter((name) => name !== CONTENTS && !name.includes('/') && !listed.includes(name)),
  ).toEqual([]);
});

test('headings are named as on GitHub, whatever the line endings', () => {
  const text = '\uFEFF# A\r\n\r\n## 1. `isorama sweep`, café\r\n```sh\r\n# no\r\n```\r\n## A\r\n';
  expect(parsePage('p.md', text).sections.map(({ anchor }) => anchor)).toEqual([
    'a',
    '1-isorama-sweep-café',
    'a-1',
  ]);
});

const search = createSearch(pages);

test.each([
  ['kept copies', 'editor.md#kept-copies'],
  ['Flow field', 'nav.md#flow-fields'],
  ['patro', 'logic.md#patrols'],
  ['automaping', 'automapping.md#automapping'],
  ['aggro range', 'settings.md#enemies'],
  ['itch.io', 'publishing.md#where-to-put-it'],
])('a search for "%s" has %s near the top', (query, topic) => {
  expect(
    search(query)
      .slice(0, 3)
      .map((hit) => hit.topic),
  ).toContain(topic);
});

test('any text can be searched for, and finds only headings that exist', () => {
  const query = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[a-e(\\[*. ]{1,6}$/));
  fc.assert(fc.property(query, (text) => search(text).every(({ topic }) => topics.has(topic))));
});

test('a new topic drops what lay ahead, and the same one is not listed twice', () => {
  const reading = new Reading();
  for (const topic of ['a.md', 'b.md', 'b.md']) reading.go(topic);
  for (const step of [1, -1]) reading.turn(step);
  reading.go('c.md');
  expect(reading.state.getState().visits.map(({ topic }) => topic)).toEqual([
    CONTENTS,
    'a.md',
    'c.md',
  ]);
});
