import type { Mind } from '@isorama/sim-core';
import type { StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { findOverlaps } from '../statechart/overlaps.testkit';
import { MindBench } from './mind-bench';
import { mindDocs } from './mind-docs';

/** One move of a telling case, and what must be so after it. */
export interface Move<Sensor extends string> {
  /** Sets these sensors and sends a tick. Without it, the running delay is waited out. */
  sensors?: Partial<Record<Sensor, boolean>>;
  /** The state, with a dot between levels: `onDuty.walking`. */
  state: string;
  actions?: string[];
}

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
        const chart = await canvas.findByRole('group', { name }, { timeout: 60_000 });
        await expect(findOverlaps(chart)).toEqual([]);
      },
    }),

    /** Works the same controls through a series of moves. */
    telling: (description: string, moves: Move<Sensor>[]): StoryObj => ({
      render,
      parameters: describedAs(description),
      async play({ canvas, userEvent }) {
        for (const { sensors, state, actions } of moves) {
          for (const [name, value] of Object.entries(sensors ?? {})) {
            const control = canvas.getByRole<HTMLInputElement>('switch', { name });
            if (control.checked !== value) await userEvent.click(control);
          }
          await userEvent.click(canvas.getByText(sensors ? 'Send tick' : 'Wait out the delay'));
          await waitFor(() => expect(canvas.getByLabelText('State').textContent).toBe(state));
          if (!actions) continue;
          await expect(canvas.getByLabelText('Last actions').textContent).toBe(actions.join(', '));
        }
      },
    }),
  };
}
