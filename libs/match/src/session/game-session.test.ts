import { expect, it } from 'vitest';
import { levelOf, object } from '../code/game.testkit';
import { Session } from './session';

async function sessionOf(code, objects = []) {
  const session = new Session();
  session.start({ level: await levelOf(code, objects) });
  return session;
}
const logOf = (session) => session.view().log.map(({ tick, text }) => `${tick} ${text}`);

it('shows each line of a game’s log once, up to the tick that is looked at', async () => {
  const session = await sessionOf(`console.log('loaded');
    export default defineGame({ tick(world) { if (world.tick % 100 === 99) console.log('lap'); } });`);
  await session.seek(220);
  const all = ['0 loaded', '100 lap', '200 lap'];
  expect(logOf(session)).toEqual(all);
  await session.seek(120);
  expect(logOf(session)).toEqual(all.slice(0, 2));
  session.branch();
  await session.seek(220);
  session.saveReplay();
  expect(logOf(session)).toEqual(all);
});

it('shows what a gizmo logs without piling it up', async () => {
  const session = await sessionOf(
    `export default defineGame({ gizmo: () => console.log('drawn') });`,
  );
  session.view();
  expect(logOf(session)).toEqual(['0 drawn']);
});

it.each([0, 7, 150])('stands at the last whole tick after a fault on tick %i', async (tick) => {
  const session = await sessionOf(`export default defineGame({
    state: () => ({ ticks: 0 }),
    tick(world) {
      if (world.state.ticks++ < ${tick}) return;
      console.log('about to fail');
      throw new Error('No more');
    },
  });`);
  await session.seek(200);
  session.step();
  const { error, frame, game } = session.view();
  expect([error, frame.tick, game.hud]).toEqual([
    'game/index.ts:8: No more',
    tick,
    { ticks: tick },
  ]);
  expect(logOf(session)).toEqual([`${tick + 1} about to fail`]);
});

it('can be sought through after a checkpoint refused a game’s state', async () => {
  const session = await sessionOf(`export default defineGame({
    tick(world) { if (world.tick === 140) world.state.later = () => {}; },
  });`);
  await session.seek(200);
  expect(session.view().error).toContain('world.state');
  await session.seek(10);
  await session.seek(150);
  expect(session.view().frame.tick).toBe(150);
});

it('shows a game’s machine in a replay’s film as it was live', async () => {
  const session = await sessionOf(
    `const guard = defineRole({
      state: () => ({ mood: 'calm' }),
      sensors: { hour: (self, world) => Math.floor(world.tick / 10) },
      machine: createMachine({
        context: { since: 0 },
        initial: 'day',
        states: {
          day: { on: { tick: {
            guard: ({ event, context }) => event.sensors.hour > context.since + 1,
            actions: assign({ since: ({ event }) => event.sensors.hour }),
            target: 'night',
          } } },
          night: {},
        },
      }),
    });
    export default defineGame({ roles: { guard } });`,
    [object(1, 'Unit', 4, 4, { role: 'guard' })],
  );
  await session.seek(35);
  const seen = () => {
    const { mind, state } = session.view(1).selected;
    return { mind, state, reasons: session.history(1).transitions.map(({ reason }) => reason) };
  };
  const live = seen();
  expect(live).toMatchObject({
    mind: { state: 'night', context: '{"since":2}', readings: { hour: '3' } },
    state: '{"mood":"calm"}',
    reasons: ['hour > since + 1'],
  });
  session.openReplay(new TextEncoder().encode(session.saveReplay()), 'night.replay');
  await session.seek(35);
  expect(seen()).toEqual(live);
});

it('does a key’s action once, though the mouse moves before the tick runs', async () => {
  const session = await sessionOf(
    `const clicker = defineRole({ keys: { left: 'click' }, actions: { click: (_, world) => void world.state.clicks++ } });
    export default defineGame({ roles: { clicker }, state: () => ({ clicks: 0 }) });`,
    [object(1, 'Unit', 4, 4, { role: 'clicker' })],
  );
  const press = (x) =>
    session.send({ type: 'person', input: { keys: [], buttons: ['left'], aim: { x, y: 0 } } });
  press(1);
  press(2);
  session.step();
  press(3);
  session.step();
  expect(session.view().game.hud).toEqual({ clicks: 1 });
});
