import { objectRef } from '@isorama/scene';
import { expect, test } from 'vitest';
import { MemoryProject } from '../model/memory-project.testkit';
import { openEditor } from '../model/starter.testkit';
import { problemsOf } from './problems';

const map = (objects: string) =>
  `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
    <properties><property name="instanceOnly" value="true"/></properties>
    <objectgroup id="1">${objects}</objectgroup></map>`;
const node = (type: string, name: string, value: string) =>
  `<object id="1" type="${type}"><properties><property name="${name}" value="${value}"/></properties></object>`;

test('Whole Project follows edits, and files that change, come and go', async () => {
  const files = new MemoryProject({
    'room.tmx': map('<object id="7" type="Unit"/>'),
    'level.tmx': map(
      node('Instance', 'scene', 'room.tmx').replace(
        '<property',
        '<property name="7.team" value="1"/>$&',
      ),
    ),
    'bot.tmx': map(node('Unit', 'script', 'bot.ts')),
    'bot.ts': 'throw new Error("ran");\nexport default function* () { oops( }',
  });
  const { editor, scene } = await openEditor(files, [], 'room.tmx');
  const problems = problemsOf(editor);
  const lists = (...expected: string[]) =>
    expect
      .poll(() => problems.shown.map(({ scenePath, code }) => `${scenePath} ${code}`).sort(), {
        timeout: 30_000,
      })
      .toEqual(expected);
  await problems.checkProject();
  expect(problems.shown).toMatchObject([
    { message: expect.stringContaining('bot.ts:2: SyntaxError') },
  ]);

  scene.edit('Delete', (tx) => tx.remove(objectRef(7)));
  await lists('bot.tmx bad-script', 'level.tmx orphan-override');
  files.put('bot.ts', 'export default function* () {}');
  await lists('level.tmx orphan-override');
  files.put('bot.tmx', map(node('Unit', 'team', 'red')));
  files.put('new.tmx', '<map');
  files.delete('level.tmx');
  await editor.listFiles();
  await lists('bot.tmx bad-property', 'new.tmx unreadable');
  problems.checkSceneOnly();
  await lists();
});
