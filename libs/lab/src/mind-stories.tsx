import type { Mind, TilePoint } from '@isorama/sim-core';
import type { StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { findOverlaps } from '@isorama/ui/overlaps.testkit';
import { startArena, type Arena, type ArenaPlan } from './arena';
import { MindArena } from './mind-arena';
import { MindBench } from './mind-bench';
import { mindDocs } from './mind-docs';

/** One move of a telling case, and what must be so after it. */
export interface Move<Sensor extends string> {
  /** Sets these sensors and sends a tick. Without it or a `signal`, the running delay is waited out. */
  sensors?: Partial<Record<Sensor, boolean>>;
  signal?: string;
  /** The state, with a dot between levels: `onDuty.walking`. */
  state: string;
  actions?: string[];
  /** Fields of its context, as the bench shows them: `{ scares: '2' }`. */
  context?: Record<string, string>;
}

/** Drags the foe to a tile, and waits until the mind has entered a state. */
export interface Lure {
  /** Left out, the foe stays where it is. */
  foeTo?: TilePoint;
  state: string;
}

const PATIENCE = { timeout: 60_000 };

const describedAs = (story: string) => ({ docs: { description: { story } } });

/** Makes the stories of a mind. Each is also a test. */
export function mindStories<Sensor extends string>(mind: Mind<Sensor>) {
  const render = () => <MindBench mind={mind} />;
  return {
    /** For the file's default export: the docs page, generated from the mind. */
    parameters: { layout: 'fullscreen', docs: { description: { component: mindDocs(mind) } } },

    /** The chart with controls for sensors and the clock. Fails if any label is obscured. */
    alone: (): StoryObj => ({
      render,
      parameters: describedAs('Set the sensors, then send a tick or run the clock.'),
      async play({ canvas }) {
        const name = `Statechart of ${mind.machine.id}`;
        const chart = await canvas.findByRole('group', { name }, PATIENCE);
        await expect(findOverlaps(chart)).toEqual([]);
      },
    }),

    /** The chart beside a running match. The lures are played when the story opens. */
    inArena: (description: string, plan: ArenaPlan, lures: Lure[] = []): StoryObj => ({
      parameters: describedAs(description),
      loaders: [async () => ({ arena: await startArena(mind, plan) })],
      beforeEach:
        ({ loaded }) =>
        () =>
          (loaded.arena as Arena).match.dispose(),
      render: (_, { loaded }) => <MindArena arena={loaded.arena} />,
      async play({ canvas, canvasElement, userEvent, loaded }) {
        const { match, stage, subject, foe } = loaded.arena as Arena;
        const target = canvas.getByRole('application');
        const over = (tile: TilePoint) => {
          const { left, top } = target.getBoundingClientRect();
          const { x = 0, y = 0 } = stage?.camera.tileToScreen(tile) ?? {};
          return { target, coords: { clientX: left + x, clientY: top + y } };
        };
        let seen = 0;
        for (const { foeTo, state } of lures) {
          const units = match.view?.frame.units;
          if (foeTo && units) {
            const index = units.id.indexOf(foe);
            const from = over({ x: units.x[index], y: units.y[index] });
            await userEvent.pointer([
              { ...from, keys: '[MouseLeft>]' },
              over(foeTo),
              '[/MouseLeft]',
            ]);
          }
          // By the record and not by the page, on which a state may be too brief to catch.
          await waitFor(async () => {
            const { transitions } = await match.session.history(subject);
            const entered = transitions.findIndex(({ to }, index) => index >= seen && to === state);
            if (entered < 0) throw new Error(`It has not entered ${state}.`);
            seen = entered + 1;
          }, PATIENCE);
        }
        await waitFor(
          () => expect(canvasElement.querySelector('.chart-state[data-lit]')).toBeVisible(),
          PATIENCE,
        );
      },
    }),

    /** Works the same controls through a series of moves. */
    telling: (description: string, moves: Move<Sensor>[]): StoryObj => ({
      render,
      parameters: describedAs(description),
      async play({ canvas, userEvent }) {
        for (const { sensors, signal, state, actions, context = {} } of moves) {
          for (const [name, value] of Object.entries(sensors ?? {})) {
            const control = canvas.getByRole<HTMLInputElement>('switch', { name });
            if (control.checked !== value) await userEvent.click(control);
          }
          const name = signal ?? (sensors ? 'Send tick' : 'Wait out the delay');
          await userEvent.click(canvas.getByRole('button', { name }));
          await waitFor(
            () => expect(canvas.getByLabelText('State').textContent).toBe(state),
            PATIENCE,
          );
          const shown = [...(canvas.queryByLabelText('Context values')?.children ?? [])];
          for (const [field, value] of Object.entries(context))
            await expect(shown.map((line) => line.textContent)).toContain(`${field} ${value}`);
          if (!actions) continue;
          await expect(canvas.getByLabelText('Last actions').textContent).toBe(actions.join(', '));
        }
      },
    }),
  };
}
