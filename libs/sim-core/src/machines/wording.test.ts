import { expect, it } from 'vitest';
import { and, assign, not, raise } from 'xstate';
import { when } from './mind';
import { actionText, guardText } from './wording';

/** A function as it is when written in place, with exactly this text. */
const inline = (source) => new Function(`return { guard: ${source} }.guard`)();

it.each([
  ['({ event }) => event.sensors.thief !== null', 'thief !== null'],
  ['({event:e})=>!e.sensors.noise', '!noise'],
  ['function ({ context }) { return context.alarms > 2; }', 'alarms > 2'],
  ['({ context }) => (0, _rules.isLate)(context.hour, _rules.DUSK)', 'isLate(hour, DUSK)'],
  ['({ context }) => { if (context.a) return true; return false; }', 'inline'],
  ['({ context }) => context.seen.some((each) => each.near)', 'inline'],
  ['({ context }) => isAt({ x: context.x })', 'inline'],
  ["({ context }) => context.mood === 'a  context.b'", "mood === 'a  context.b'"],
])('words the guard %s', (source, text) => expect(guardText(inline(source))).toBe(text));

it('keeps the grouping of guards, and gives their parameters', () => {
  const either = inline('({ context }) => context.a || context.b');
  const guard = and([not(either), { type: 'atLeast', params: { count: 3 } }]);
  expect(guardText(guard)).toBe('not (a || b) and atLeast(count: 3)');
});

it('says how the sensors of `when` must read', () => {
  expect(guardText(when({ armed: true, hurt: false }))).toBe('armed and not hurt');
});

it('says what an action assigns, raises or is given', () => {
  const actions = [
    assign({ seen: 1, at: 2 }),
    assign(() => ({})),
    raise({ type: 'alarm' }),
    { type: 'shout', params: () => 1 },
  ];
  expect(actions.map(actionText)).toEqual([
    'assign(seen, at)',
    'assign',
    'raise(alarm)',
    'shout(…)',
  ]);
});
