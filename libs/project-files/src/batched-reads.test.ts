import { expect, test } from 'vitest';
import { batchedReader } from './batched-reads';

test('many reads at once take few requests, and each gets its own file or its own error', async () => {
  let requests = 0;
  const content = (path) => ({ path, version: '', bytes: new Uint8Array() });
  const read = batchedReader({
    async one(path) {
      requests++;
      if (path === '50') throw new Error('50 is missing');
      return content(path);
    },
    async several(paths) {
      requests++;
      return paths.map((path) => (path === '50' || path === '60' ? undefined : content(path)));
    },
  });
  const paths = Array.from({ length: 100 }, (_, index) => `${index}`);
  const reads = paths.map((path) => read(path).then((file) => file.path, String));
  expect(await Promise.all(reads)).toEqual(paths.with(50, 'Error: 50 is missing'));
  expect(requests).toBe(4 + 3 + 2);
});
