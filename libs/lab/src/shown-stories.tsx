import { chartOf } from '@isorama/match';
import type { TilePoint } from '@isorama/sim-core';
import { EmptyState, Theme } from '@isorama/ui';
import { findOverlaps } from '@isorama/ui/overlaps.testkit';
import type { StoryContext, StoryObj } from '@storybook/react-vite';
import { Workflow } from 'lucide-react';
import { expect, waitFor } from 'storybook/test';
import { foeIn, type Lure } from './arena';
import { fetchedFiles } from './fetched-files';
import { startArena, type LiveArena } from './live-arena';
import { MindArena } from './mind-arena';
import { MindBench, openBench, type OpenBench } from './mind-bench';
import { mindDocs, moveText } from './mind-docs';
import type { Presenter } from './stories';
import { storybookTheme } from './storybook-theme';
import { isWithin } from './testing/moves';
import type { Subject } from './testing/subject';

const PATIENCE = { timeout: 60_000 };

const describedAs = (story: string) => ({ docs: { description: { story } } });

const onBench = (description: string, machine: Subject): StoryObj => ({
  parameters: describedAs(description),
  loaders: [() => ({ bench: openBench(machine) })],
  render: (_, { loaded }) => (
    <Theme>
      <MindBench {...(loaded.bench as OpenBench)} />
    </Theme>
  ),
});

/** Drags the foe with the pointer, and waits for each state. */
async function playLures({ canvas, userEvent, loaded }: StoryContext, lures: readonly Lure[]) {
  const arena = loaded.arena as LiveArena;
  const { match, stage } = arena;
  const subject = () => match.state.getState().selected;
  const target = canvas.getByRole('application');
  const over = (tile: TilePoint) => {
    const { left, top } = target.getBoundingClientRect();
    const { x = 0, y = 0 } = stage?.camera.groundToScreen(tile) ?? {};
    return { target, coords: { clientX: left + x, clientY: top + y } };
  };
  await waitFor(() => {
    if (subject() === undefined) throw new Error(`No ${arena.role} has come.`);
  }, PATIENCE);
  let seen = 0;
  for (const { foeTo, state } of lures) {
    if (foeTo && match.view) {
      // A foe that walks would be gone from under the pointer.
      await match.setPaused(true);
      const from = over(foeIn(arena, match.view, subject()));
      await userEvent.pointer([{ ...from, keys: '[MouseLeft>]' }, over(foeTo), '[/MouseLeft]']);
      await match.step();
      await match.setPaused(false);
    }
    // By the record too, since on the page a state may be too brief to catch.
    await waitFor(async () => {
      const { transitions } = await match.session.history(subject() ?? 0);
      const entered = transitions.findIndex(
        ({ to }, index) => index >= seen && isWithin(to, state),
      );
      if (entered >= 0) seen = entered + 1;
      else if (!isWithin(match.view?.selected?.mind?.state ?? '', state))
        throw new Error(`It has not entered ${state}.`);
    }, PATIENCE);
  }
}

export const shownStories: Presenter = {
  parameters: (machine, role) => ({
    layout: 'fullscreen',
    // They bring their own controls.
    controls: { disable: true },
    actions: { disable: true },
    docs: {
      theme: storybookTheme,
      // By default it would print each story's props, and an arena's are a whole match.
      source: { type: 'code' },
      description: { component: mindDocs(machine, role) },
    },
  }),

  /** Fails if any label is obscured. */
  alone(machine): StoryObj {
    if (!machine) return { render: () => <EmptyState icon={Workflow} title="It has no machine" /> };
    return {
      ...onBench('Set the sensors, then send a tick or run the clock.', machine),
      async play({ canvas }) {
        const name = `Statechart of ${chartOf(machine.mind).root.id}`;
        const chart = await canvas.findByRole('group', { name }, PATIENCE);
        await expect(findOverlaps(chart)).toEqual([]);
      },
    };
  },

  arena: (description, open, lures): StoryObj => ({
    parameters: describedAs(description),
    loaders: [async () => ({ arena: await startArena(await open(fetchedFiles)) })],
    beforeEach:
      ({ loaded }) =>
      () =>
        (loaded.arena as LiveArena).match.dispose(),
    render: (_, { loaded }) => (
      <Theme>
        <MindArena arena={loaded.arena} />
      </Theme>
    ),
    async play(context) {
      await playLures(context, lures);
      const { match } = context.loaded.arena as LiveArena;
      await match.pull();
      const lit = () => context.canvasElement.querySelector('.chart-state[data-lit]');
      if (match.view?.selected?.mind) await waitFor(() => expect(lit()).toBeVisible(), PATIENCE);
      await expect(match.view?.error).toBeUndefined();
    },
  }),

  telling: (description, subject, moves): StoryObj => ({
    ...onBench(
      [description, '', ...moves.map((move) => `1. ${moveText(move)}`)].join('\n'),
      subject,
    ),
    async play({ canvas, loaded, step }) {
      const { machine, shown, change } = loaded.bench as OpenBench;
      for (const [index, move] of moves.entries()) {
        await step(moveText(move).replaceAll('`', ''), async () => {
          change(() => machine.play([move], index + 1));
          shown.setState({ told: index + 1, readings: machine.sensors });
          const { fault } = shown.getState();
          if (fault) throw new Error(fault);
          const state = () => canvas.getByLabelText('State').textContent;
          await waitFor(() => expect(state()).toBe(machine.state), PATIENCE);
        });
      }
    },
  }),
};
