import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns';

test('work that must be alone overlaps no other, even if some fails', async () => {
  const turns = new Turns();
  let log = '';
  const work = (name) => async () => {
    log += `<${name}`;
    await setImmediate();
    log += `${name}>`;
    if (name === 'C') throw new Error(name);
  };
  await Promise.allSettled(
    [...'abCDef'].map((name) =>
      name < 'a' ? turns.alone(work(name)) : turns.together(work(name)),
    ),
  );
  expect(log).toBe('<a<ba>b><CC><DD><e<fe>f>');
});
