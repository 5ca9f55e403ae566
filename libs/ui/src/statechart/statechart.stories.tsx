import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { and, not, setup } from 'xstate';
import { findOverlaps } from './overlaps.testkit';
import { Statechart } from './statechart';

export default {
  title: 'Parts/Statechart',
  parameters: {
    docs: {
      description: {
        component:
          'Draws any xstate machine, across or downward, whichever fits. Drag to pan, turn the wheel to zoom, and click to set a breakpoint.',
      },
    },
  },
} satisfies Meta;

const nothing = () => {};
const door = setup({
  guards: { hasKey: () => true, jammed: () => false },
  actions: { creak: nothing, click: nothing, soundAlarm: nothing },
}).createMachine({
  id: 'door',
  initial: 'whole',
  on: { smash: '.broken' },
  states: {
    whole: {
      type: 'parallel',
      on: { knock: { actions: 'creak' } },
      states: {
        leaf: {
          initial: 'shut',
          states: {
            shut: { on: { push: { guard: and(['hasKey', not('jammed')]), target: 'open' } } },
            open: { entry: 'creak', exit: 'click', after: { 3000: 'shut' } },
          },
        },
        alarm: {
          initial: 'armed',
          on: { reset: '.armed' },
          states: {
            armed: { on: { push: { target: 'ringing', actions: 'soundAlarm' } } },
            ringing: { on: { push: { target: 'ringing', reenter: true } } },
          },
        },
      },
    },
    broken: { type: 'final' },
  },
});

function story(width: number, height: number): StoryObj {
  return {
    render: function Door() {
      const [breakpoints, setBreakpoints] = useState<string[]>([]);
      return (
        <div style={{ width, height }}>
          <Statechart
            machine={door}
            lit={['door.whole', 'door.whole.leaf', 'door.whole.leaf.open']}
            breakpoints={breakpoints}
            onToggleBreakpoint={(ids) => setBreakpoints(breakpoints.includes(ids[0]) ? [] : ids)}
          />
        </div>
      );
    },
    async play({ canvas, userEvent }) {
      const chart = await canvas.findByLabelText('Statechart of door', {}, { timeout: 60_000 });
      await expect(chart).toHaveTextContent('push [hasKey and not jammed]');
      await expect(findOverlaps(chart)).toEqual([]);
      const state = canvas.getByLabelText('Break on entering ringing');
      await userEvent.click(state);
      await expect(state).toHaveAttribute('aria-pressed', 'true');
    },
  };
}

export const Wide = story(960, 340);
export const Tall = story(560, 760);
