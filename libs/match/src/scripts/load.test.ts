import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { library as bundled } from '../code/libraries';
import { MAX_SCRIPT_LENGTH } from '../code/translate';
import { playSource } from './scripted.testkit';

/** A script whose body begins on line 3. */
const script = (...body) =>
  [
    `import type { Bot } from 'isorama/bot-ai';`,
    'export default function* (bot: Bot) {',
    ...body,
    '}',
  ].join('\n');

const logged = (expression, options) =>
  playSource(script(`bot.log(${expression});`), options).lines[0];

test('TypeScript runs with no build step', () => {
  const { lines, errors } = playSource(`
    import { Bot, Routine } from 'isorama/bot-ai';
    enum Mood { Calm, Cross }
    interface Named { name: string }
    class Counter<T extends Named> {
      static made = 0;
      #count = 0;
      constructor(private readonly owner: T) { Counter.made++; }
      get next(): string { return \`\${this.owner.name}\${++this.#count}\`; }
    }
    class Loud extends Counter<Named> { constructor() { super({ name: 'é' }); } }
    export const pair = (a: number) => ({ a } as const);
    function* twice(bot: Bot): Routine<number> { for (let n = 0; n < 2; yield) n++; return bot.time * 60 }
    const main = function* (bot: Bot) {
      const counter = new Loud();
      console.log(counter.next, counter.next, Mood.Cross, pair(2)!.a satisfies number, yield* twice(bot));
    };
    export { main as default };`);
  expect([lines, errors]).toEqual([['é1 é2 1 2 2'], []]);
});

describe('a fault names the file and the line, and stops only that bot', () => {
  test.each([
    ['syntax', script('', 'const a = ;'), ':4: SyntaxError: Unexpected token'],
    [
      'a name used twice',
      script('let a;', 'let a;'),
      ":4: SyntaxError: Identifier 'a' has already",
    ],
    ['an unknown name', script('yield;', '', 'nope();'), ':5: ReferenceError: nope is not defined'],
    [
      'a value after a call',
      script('const f = () => {', '};', 'f().x;'),
      ':5: TypeError: Cannot read',
    ],
    ['a throw', script('', 'throw new Error("No way");'), ':4: No way'],
    ['a thrown text', script('yield;', 'throw "text";'), ':4: text'],
    [
      'a wrong argument',
      script('yield;', 'yield* bot.wait("1");'),
      ':4: TypeError: The time is "1"',
    ],
    ['a missing label', script('', 'yield* bot.goTo("Gate");'), ':4: There is no label "Gate"'],
    ['a wrong yield', script('', 'yield 5;'), ':4: TypeError: What it yields is 5'],
    ['an uncalled routine', script('function* a() {}', 'yield* a;'), ':4: TypeError: yield* needs'],
    ['another routine', script('bot.start((function* () {', 'null.x })());'), ':4: TypeError'],
    ['a test', script('yield* bot.until(() =>', 'bot.time > 0 && null.x);'), ':4: TypeError'],
    ['the top level', `\n\nnull.x;\n${script()}`, ':3: TypeError'],
    ['no export', '', ':1: Its default export must be a generator'],
    ['a plain function', 'export default () => {}', ':1: Its default export must be a generator'],
    ['async', '\nexport default async function* () {}', ':2: It cannot be async'],
    ['an import', `\nimport { a } from './b';\na();`, ':2: There is no file "./b" to import'],
    ['import()', script('import("fs");'), ':3: It cannot import while it runs'],
    ['a clock', script('Date.now();'), ':3: A script cannot use Date'],
    ['a new clock', script('new Date();'), ':3: A script cannot use Date'],
    ['a timer', script('setTimeout(() => {});'), ':3: A script cannot use setTimeout'],
    ['eval', script('eval("for(;;);");'), ':3: A script cannot use eval'],
    ['inexact maths', script('Math.cbrt(2);'), ':3: A script cannot use Math.cbrt'],
    ['**=', script('let a = 2; a **= 2;'), ':3: **= differs between engines'],
    ['nesting', `${'('.repeat(100_000)}`, ': It is nested too deeply'],
    ['size', ' '.repeat(MAX_SCRIPT_LENGTH + 1), ': A file can have 1000000 characters at most'],
  ])('%s', (_, source, message) => {
    const { errors, match } = playSource(source);
    expect(errors).toEqual([expect.stringContaining(`bots/a.ts${message}`)]);
    expect(match.sim.observation.signs(2).moving).toBe(true);
  });

  test.each(['\r\n', '\r'])('with %j line ends and a byte-order mark', (end) => {
    const source = `\uFEFF${script('', 'nope();')}`.replaceAll('\n', end);
    expect(playSource(source).errors).toEqual(['bots/a.ts:4: ReferenceError: nope is not defined']);
  });

  test('and the bot stands still from then on', () => {
    const source = script('bot.goTo({ x: 9000, y: 550 });', 'yield* bot.wait(0.5);', 'nope();');
    const { match } = playSource(source, { ticks: 120 });
    expect(match.sim.observation.unit(1).x).toBeCloseTo(720);
    const { fields, log } = match.controllers()[0][1].report(match.sim.observation);
    expect(fields.Status).toBe('stopped by an error');
    expect(log).toMatchObject([{ tick: 30, level: 'error' }]);
  });
});

describe('a script that never yields is stopped', () => {
  const STEPS = 'It took more than 1000000 steps in one tick';
  const DEPTH = 'Its calls are more than 400 deep';
  test.each([
    ['while', ['while (true) {}'], `3: ${STEPS}`],
    ['for, with no body', ['yield;', 'for (;;);'], `4: ${STEPS}`],
    ['do', ['do continue; while (true);'], `3: ${STEPS}`],
    ['a growing array', ['const a = [1];', 'for (const b of a) a.push(b);'], `4: ${STEPS}`],
    ['an endless spread', ['[...(function* () { for (;;) yield 1; })()];'], `3: ${STEPS}`],
    [
      'the outer of two loops',
      ['for (;;)', 'for (let i = 0; i < 9; i++) Math.abs(i);'],
      `3: ${STEPS}`,
    ],
    ['a forgotten yield*', ['for (;;) bot.step();'], `3: ${STEPS}`],
    ['searches', ['for (;;) bot.walkingDistanceTo({ x: 5, y: 5 });'], `3: ${STEPS}`],
    ['waits that are over', ['for (;;) {', 'yield* bot.wait(0); }'], `3: ${STEPS}`],
    ['a wrong belief', ['for (;;) yield* bot.select({ visible: { watch: [1] } });'], `3: ${STEPS}`],
    ['a catch', ['for (;;) try { for (;;); } catch {}'], `3: ${STEPS}`],
    ['a catch and a yield', ['try { for (;;); } catch {}', 'yield;'], `3: ${STEPS}`],
    ['wide recursion', ['const f = (n) => n && f(n - 1) + f(n - 1);', 'f(99);'], `3: ${STEPS}`],
    ['deep recursion', ['function f() { f(); }', 'f();'], `3: ${DEPTH}`],
    ['caught recursion', ['function f() { try { f(); } catch { f(); } }', 'f();'], `3: ${DEPTH}`],
    ['routines in each other', ['function* f() { yield* f(); }', 'yield* f();'], `3: ${DEPTH}`],
    ['the same, slowly', ['function* f() { yield; yield* f(); }', 'yield* f();'], `3: ${DEPTH}`],
    [
      'routines that start more',
      ['function* f() { bot.start(f()); }', 'yield* f();'],
      `3: ${STEPS}`,
    ],
  ])('%s', (_, body, message) => {
    const { errors, match } = playSource(script(...body), { ticks: 410 });
    expect(errors).toEqual([expect.stringContaining(`bots/a.ts:${message}`)]);
    expect(match.sim.observation.signs(2).moving).toBe(true);
  });

  test('but the budget is for each tick', () => {
    const source = script('for (;; yield) { for (let i = 0; i < 900_000; i++); bot.log("ok"); }');
    expect(playSource(source, { ticks: 3 })).toMatchObject({
      lines: ['ok', 'ok', 'ok'],
      errors: [],
    });
  });
});

describe('counting steps leaves the meaning alone', () => {
  test.each([
    ['(() => { a: for (;;) for (;;) break a; return 1 })()', '1'],
    ['(() => { let n = 0; if (n) while (n) n--; else n = 2; return n })()', '2'],
    ['(() => { let n = 0; do n++\n while (n < 3); return n })()', '3'],
    ['(() => { let n = 0; for (const a of [1, 2]) n += a // sum\n return n })()', '3'],
    ['((a) => (b) => ({ c: a + b }))(1)(2).c', '3'],
    ['(function () { return inner(); function inner() { return 4 } })()', '4'],
    ['[function () {}, () => {}, function* () {}].length', '3'],
    ['(function* (){yield*[7]})().next().value', '7'],
    ['(function* (){yield(1, 8)})().next().value', '8'],
    ['2 ** 3 ** 2', '512'],
    ['(1 + 1) /* ** */ ** (2) ** 1 * -1', '-4'],
    ['(() => 3**2)() + "**"', '9**'],
    ['2n ** 64n', '18446744073709551616'],
  ])('%s', (expression, value) => expect(logged(expression)).toBe(value));

  test('for any nest of loops, functions and powers', () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: 0, max: 3 }).map(String),
        fc
          .tuple(tie('expression'), tie('expression'), fc.nat(5))
          .map(
            ([a, b, form]) =>
              [
                `(${a})%4**((${b})%3)`,
                `(x=>x+${a})(${b})`,
                `(x=>y=>x**2+y)((${a})%9)(${b})`,
                `(function(){let n=0;for(let i=0;i<2;i++)while(n<=i)n+=1+${a};return n+${b}})()`,
                `[...(function*(){yield ${a};yield*[${b}]})()][1]`,
                `(()=>{try{throw ${a}}catch(e){return e+${b}}})()`,
              ][form],
          ),
      ),
    }));
    fc.assert(
      fc.property(expression, (code) => logged(code) === String(new Function(`return ${code}`)())),
      { numRuns: 60 },
    );
  });
});

describe('scripts are repeatable', () => {
  test('Math.random follows the seed', () => {
    const [a, b, c] = [1, 1, 2].map((seed) => logged('Math.random()', { seed }));
    expect(a).toBe(b);
    expect(a).not.toBe(c);
  });

  test.each('sin cos tan asin acos atan atan2 exp log pow hypot max sqrt'.split(' '))(
    'Math.%s gives the usual value',
    (name) =>
      expect(Number(logged(`Math.${name}(0.3, 1.7)`))).toBeCloseTo(Math[name](0.3, 1.7), 14),
  );

  test('with the same maths as the browser’s bundle has', () => {
    const pow = bundled('@stdlib/math-base-special-pow');
    expect(logged('1.1 ** 77.7')).toBe(String(pow(1.1, 77.7)));
  });
});
