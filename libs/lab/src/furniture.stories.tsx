import type { Stage } from '@isorama/render-iso';
import { allObjects, resolveFurniture, type Scene } from '@isorama/scene';
import { ANGLE_FACING } from '@isorama/packs';
import { StageView, type StageViewProps } from '@isorama/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useCallback } from 'react';
import { expect } from 'storybook/test';
import { buildSet, loadArt } from './shown-set';
import './lab.css';

interface Args {
  /** A tile of the examples' `furniture.tsj`. */
  furniture: number;
  occupied: boolean;
}

const ANGLES = [0, 1, 2, 3];
const PIECES = { 0: 'Captain’s chair', 8: 'Crew chair', 16: 'Wooden chair', 24: 'Console' };
let shown: Stage | undefined;

const furnitureOf = (scene: Scene) =>
  allObjects(scene.map).map((object) => ({
    id: object.id,
    ...resolveFurniture(scene.resolve(object)),
  }));

function Showroom({ scene, occupied }: { scene: Scene; occupied: boolean }) {
  const setUp = useCallback<StageViewProps['setUp']>(
    (stage) => {
      shown = stage;
      const pieces = furnitureOf(scene);
      const figures = pieces.map(({ pivot, facing, job }) => {
        const { x, y } = ANGLE_FACING[facing];
        const eighths = (Math.round((Math.atan2(y, x) * 4) / Math.PI) + 8) % 8;
        const pose = job === 'sit' ? 'sit' : 'idle';
        return { ...pivot, look: 'crew', pose, facing: eighths, team: 0 } as const;
      });
      stage.setScene(scene, loadArt);
      stage.setGhosts({ figures: occupied ? figures : [] });
      stage.setShapes(
        pieces.map(({ anchor: { x, y }, angle, flipX }) => ({
          shape: 'text',
          color: '#ffffff',
          at: { x: x + 0.7, y: y + 0.7 },
          text: flipX ? `${angle}, flipped` : `Angle ${angle}`,
        })),
      );
      stage.camera.fit(undefined, 0);
      stage.camera.set({ zoom: stage.camera.zoom * 1.25 });
      return {};
    },
    [scene, occupied],
  );
  return (
    <div className="lab lab-bare">
      <StageView label="Furniture at every angle" setUp={setUp} />
    </div>
  );
}

export default {
  title: 'World/Furniture',
  args: { occupied: true },
  argTypes: {
    furniture: {
      options: Object.keys(PIECES).map(Number),
      control: { type: 'select', labels: PIECES },
    },
  },
  parameters: {
    layout: 'fullscreen',
    docs: {
      description: {
        component: 'One piece at each of its four angles, and below that the same flipped.',
      },
    },
  },
  loaders: [
    async ({ args: { furniture } }) => {
      const pieces = [false, true].flatMap((flipX, row) =>
        ANGLES.map((angle) => {
          const at = { x: 1.5 + angle + row * 3, y: 4.5 - angle + row * 3 };
          return { furniture, angle, flipX, at };
        }),
      );
      return { scene: await buildSet(9, pieces) };
    },
  ],
  render: ({ occupied }, { loaded }) => <Showroom scene={loaded.scene} occupied={occupied} />,
} satisfies Meta<Args>;

/** For each piece, how far in front of its occupant each of its pictures is drawn. */
async function leadsOf(scene: Scene) {
  await shown?.settled();
  const order = shown?.depthOrder() ?? [];
  return furnitureOf(scene).map(({ id, pivot, angle }) => {
    const depths = order.filter(({ hit }) => hit.kind === 'object' && hit.id === id);
    return {
      angle,
      leads: depths.map(({ depth }) => Number((depth - pivot.x - pivot.y).toFixed(1))),
    };
  });
}

/** With two picture layers, the occupant is drawn between them at every angle. */
export const Chair: StoryObj<Args> = {
  args: { furniture: 0 },
  async play({ loaded }) {
    for (const { leads } of await leadsOf(loaded.scene)) await expect(leads).toEqual([0, 0.9]);
  },
};

/** With one, it hides its user at angles 0 and 1, and is behind them at 2 and 3. */
export const Console: StoryObj<Args> = {
  args: { furniture: 24 },
  async play({ loaded }) {
    for (const { angle, leads } of await leadsOf(loaded.scene)) {
      await expect(leads).toEqual([angle < 2 ? 0.9 : 0]);
    }
  },
};
