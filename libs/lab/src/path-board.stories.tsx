import type { Stage } from '@isorama/render-iso';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PathBoard } from './path-board';

export default {
  title: 'World/Paths',
  parameters: {
    layout: 'fullscreen',
    docs: {
      description: {
        component:
          'To a search, a slow cell is solid unless it is that search’s own start or goal.',
      },
    },
  },
} satisfies Meta;

let shown: Stage | undefined;
const onStage = (stage: Stage) => void (shown = stage);

/** `strokes` paints single cells, and gives what the path must read after each. */
function story(rows: string[], before: string, strokes: [string, number, number, string][] = []) {
  return {
    render: () => <PathBoard {...{ rows, onStage }} />,
    async play({ canvas, userEvent }) {
      const target = canvas.getByRole('application');
      await expect(canvas.getByLabelText('Path')).toHaveTextContent(before);
      for (const [brush, column, row, after] of strokes) {
        await userEvent.click(canvas.getByRole('button', { name: brush }));
        const { left, top } = target.getBoundingClientRect();
        const { x = 0, y = 0 } =
          shown?.camera.tileToScreen({ x: column + 0.5, y: row + 0.5 }) ?? {};
        const coords = { clientX: left + x, clientY: top + y };
        await userEvent.pointer({ target, coords, keys: '[MouseLeft]' });
        await expect(canvas.getByLabelText('Path')).toHaveTextContent(after);
      }
    },
  } satisfies StoryObj;
}

const bare = '............';

/** A slow cell in the doorway closes it, as a wall would. */
export const Paint = story(
  [
    '......#.....',
    '......#.....',
    '......#.....',
    '.A........B.',
    '......#.....',
    '......#.....',
    '......#.....',
    '......#.....',
  ],
  '9.00 cells',
  [
    ['Slow', 6, 3, 'No way'],
    ['Open', 6, 5, '10.66 cells'],
  ],
);

/** It leaves its own seat and enters the one that it wants, and goes around the rest. */
export const FromSeatToSeat = story(
  [bare, bare, '....~..~....', '.a..~..~..b.', '....~..~....', bare, bare],
  '10.66 cells',
);
