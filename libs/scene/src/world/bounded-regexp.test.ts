import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundedSearch } from './bounded-regexp';

const ATOMS = ['a', 'B', '1', '\\d', '[^a1]', '.', '\\.', '-', '(?:a|1-)', '(?:a*)'];
const EDGES = ['^', '$', '\\b', '(?=a)', '(?!\\d)', '(?<=a.)', '(?<!-)'];
const part = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom(...ATOMS), fc.constantFrom('', '*', '+', '?', '*?', '{1,2}'))
      .map((both) => both.join('')),
  },
  fc.constantFrom(...EDGES),
);
const run = fc.array(part, { maxLength: 3 }).map((parts) => parts.join(''));

test('finds the groups that the engine finds', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aab11-.'), maxLength: 10 });
  const end = fc.constantFrom('', '\\1', '|B');
  await fc.assert(
    fc.asyncProperty(
      run,
      run,
      run,
      end,
      fc.constantFrom('', 'i'),
      text,
      async (a, b, c, d, flags, name) => {
        const expression = new RegExp(`(${a})${b}(?<y>${c})${d}`, d === '\\1' ? '' : flags);
        const search = await boundedSearch(expression, { steps: Infinity });
        expect(search(name)).toEqual(expression.exec(name)?.slice(1));
      },
    ),
    { numRuns: 2000 },
  );
});
