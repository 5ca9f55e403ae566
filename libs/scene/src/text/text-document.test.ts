import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT } from '../document/ops';
import { memoryFiles } from '../project/files';
import { Project } from '../project/project';
import { MAX_TEXT_BYTES } from './text-document';

const open = (content: string | Uint8Array) =>
  new Project(memoryFiles({ 'a.ts': content })).openText('a.ts');

test('an edit keeps the byte-order mark and each line’s own ending', async () => {
  const document = await open('\uFEFFone\r\ntwo\nthré\r\n');
  expect(document.text).toBe('one\ntwo\nthré\n');
  document.change('Type', [
    { from: 0, to: 0, insert: '// ' },
    { from: 7, to: 7, insert: '\nnew' },
    { from: 12, to: 13, insert: '' },
  ]);
  expect(document.serialize()).toBe('\uFEFF// one\r\ntwo\r\nnew\nthré');
  document.history.undo();
  expect([document.serialize(), document.dirty]).toEqual(['\uFEFFone\r\ntwo\nthré\r\n', false]);
});

test('any edits give the text that they would in a plain string, and undo gives back every byte', async () => {
  const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units) });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), textOf('x', '\n')));
  const files = fc.tuple(fc.constantFrom('', '\uFEFF'), textOf('a', 'é', '\r\n', '\n', '\r'));
  const property = fc.asyncProperty(files, edits, async ([mark, saved], steps) => {
    const document = await open(mark + saved);
    for (const [place, length, insert] of steps) {
      const { text } = document;
      const from = place % (text.length + 1);
      const to = Math.min(from + length, text.length);
      document.change('Type', [{ from, to, insert }]);
      expect(document.text).toBe(text.slice(0, from) + insert + text.slice(to));
    }
    document.history.goTo(0);
    expect(document.serialize()).toBe(mark + saved);
  });
  await fc.assert(property, { seed: Number(process.env.ISORAMA_TEST_SEED ?? 1), numRuns: 500 });
});

test('what could not be saved as it is, is refused with the cause', async () => {
  await expect(open(Buffer.from('// é', 'latin1'))).rejects.toThrow('a.ts: it is not UTF-8');
  await expect(open(Buffer.from('let a', 'utf16le'))).rejects.toThrow('a.ts: it is not UTF-8');
  await expect(open('a'.repeat(MAX_TEXT_BYTES + 1))).rejects.toThrow('4 MB');
  const document = await open('a');
  expect(() => document.setText('Paste', 'é'.repeat(MAX_TEXT_BYTES / 2 + 1))).toThrow('4 MB');
  expect([document.text, document.dirty]).toEqual(['a', false]);
});

test('settings follow their text while it is valid, and write their own edits to it', async () => {
  const project = new Project(memoryFiles({ 'isorama.json': '{\r\n  "title": "A"\r\n}' }));
  const settings = await project.openSettings('isorama.json');
  const text = await project.openText('isorama.json');
  const titleAfter = async (typed: string) => {
    text.setText('Type', typed);
    await new Promise((done) => setTimeout(done));
    return settings.data.title;
  };
  expect(await titleAfter('{\n  "title": "B"\n}')).toBe('B');
  expect(await titleAfter('{\n  "title": "C\n}')).toBe('B');
  expect(await titleAfter('{\n  "title": "C"\n}')).toBe('C');
  settings.edit('Rename', (tx) => tx.set(ROOT, { title: 'D' }));
  expect([text.serialize(), settings.dirty]).toEqual(['{\r\n  "title": "D"\r\n}', false]);
});
