import { expect, test } from 'vitest';
import { isPure } from './purity';

const codeOf = (text) => new Function(`return ${text}`)();

test.each([
  '({ event }) => event.sensors.thief !== null',
  '({ event: e, context: c }) => e.sensors.near <= NEAR_RANGE && c.mood === "a = b()"',
  'function ({ context }, limit) { if (context.laps >= limit) return true; return (context.x > 1.5e3); }',
  'a => Math.abs(a.context.x) > _tuning.REACH && a.context.seen.includes(a.event.sensors?.id)',
  '({ event }) => {__isoramaBudget.enter(12);try{return event.sensors.a}finally{__isoramaBudget.leave()}}',
])('%s lets a machine sleep', (text) => expect(isPure(codeOf(text))).toBe(true));

test.each([
  '() => ++count > 3',
  '({ context }) => (context.count += 1) > 3',
  '({ context }) => context.count-- > 3',
  '({ context }) => context.queue.pop()',
  '({ context }) => context.next?.()',
  '() => isOpen',
  '({ event: e }) => event.x',
  '({ context }) => context.a ? other : 0',
  '({ context }) => [...others].length',
  '({ event }) => helper(event)',
  '({ event }) => HELPER(event)',
  '() => Math.random() < 0.1',
  '({ n = next() }) => n',
  'function () { return this.n; }',
  '(() => true).bind(null)',
])('%s keeps it awake', (text) => expect(isPure(codeOf(text))).toBe(false));
