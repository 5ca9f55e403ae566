import { LOOKS } from '@isorama/packs';
import type { Stage } from '@isorama/render-iso';
import type { Scene } from '@isorama/scene';
import { POSES, type Pose } from '@isorama/sim-core';
import { StageView, type StageViewProps } from '@isorama/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useCallback } from 'react';
import { expect } from 'storybook/test';
import { buildSet, loadArt } from './shown-set';
import './lab.css';

interface Args {
  /** A built-in look, or a tileset's path from the examples' folder. */
  look: string;
  team: number;
}

const FACINGS = [0, 1, 2, 3, 4, 5, 6, 7];
let shown: Stage | undefined;

function Parade({ scene, look, team }: Args & { scene: Scene }) {
  const setUp = useCallback<StageViewProps['setUp']>(
    (stage) => {
      shown = stage;
      const rowOf = (pose: Pose, row: number) =>
        FACINGS.map((facing) => ({ x: facing + 1, y: row * 1.5 + 1.5, look, pose, facing, team }));
      stage.setScene(scene, loadArt);
      stage.setGhosts({ figures: POSES.flatMap(rowOf) });
      stage.camera.fit(undefined, 0);
      return {};
    },
    [scene, look, team],
  );
  return (
    <div className="lab lab-bare">
      <StageView label="A look in every pose and direction" setUp={setUp} />
    </div>
  );
}

export default {
  title: 'World/Looks',
  args: { team: 0 },
  argTypes: {
    look: { options: [...LOOKS, 'art/furniture.tsj'], control: 'select' },
    team: { control: { type: 'range', min: 0, max: 7 } },
  },
  parameters: {
    layout: 'fullscreen',
    docs: { description: { component: 'A row for each pose, in all eight directions.' } },
  },
  loaders: [
    async ({ args: { look } }) => {
      const unit = { class: 'Unit', at: { x: 0.5, y: 0.5 }, properties: { look } } as const;
      return { scene: await buildSet(9, [unit]) };
    },
  ],
  render: (args, { loaded }) => <Parade {...args} scene={loaded.scene} />,
} satisfies Meta<Args>;

/** The Unit in the far corner has the look as its property. */
async function unitWidth() {
  await shown?.settled();
  return shown?.boundsOf(1)?.width ?? 0;
}

export const BuiltIn: StoryObj<Args> = {
  args: { look: 'soldier' },
  play: async () => expect(await unitWidth()).toBeGreaterThan(0),
};

/** A tileset with no actions shows its first tile in every pose. */
export const FromATileset: StoryObj<Args> = {
  args: { look: 'art/furniture.tsj' },
  play: async () => expect(await unitWidth()).toBeGreaterThan(0),
};
