import { overrideConfig, resolveConfig } from '@isorama/packs';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { ConfigForm } from './config-form';
import { configChanges } from './settings';

export default {
  title: 'Parts/Settings form',
  parameters: { docs: { description: { component: 'Generated from the SimConfig schema.' } } },
} satisfies Meta;

const base = resolveConfig();

export const Settings: StoryObj = {
  render: function Settings() {
    const [config, setConfig] = useState(base);
    return (
      <div style={{ display: 'flex', gap: 24, alignItems: 'start' }}>
        <div style={{ width: 320, background: 'var(--bg-panel)' }}>
          <ConfigForm
            {...{ base, config }}
            onChange={(path, value) => setConfig(overrideConfig(config, { [path]: value }))}
          />
        </div>
        <output className="mono" aria-label="Changes">
          {JSON.stringify(configChanges(base, config))}
        </output>
      </div>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Filter settings'), 'spawning group');
    canvas.getByLabelText('spawning.groupMin').focus();
    await userEvent.keyboard('{Control>}a{/Control}9{Enter}');
    await expect(canvas.getByRole('alert')).toHaveTextContent('more than spawning.groupMax');
    await userEvent.keyboard('{Control>}a{/Control}5{Enter}');
    await expect(canvas.getByLabelText('Changes')).toHaveTextContent('{"spawning.groupMin":5}');
  },
};

export const OnlyWhatIsUsed: StoryObj = {
  render: () => (
    <div style={{ width: 320, background: 'var(--bg-panel)' }}>
      <ConfigForm
        base={base}
        config={overrideConfig(base, { 'ships.count': 9 })}
        used={['heroes', 'match']}
      />
    </div>
  ),
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText('Heroes')).toBeVisible();
    await expect(canvas.getByText('Ships')).toBeVisible();
    await expect(canvas.queryByText('Soldiers')).toBeNull();
    await userEvent.type(canvas.getByLabelText('Filter settings'), 'raidRange');
    await expect(canvas.getByLabelText('soldiers.raidRange')).toBeVisible();
    await userEvent.clear(canvas.getByLabelText('Filter settings'));
    await userEvent.click(canvas.getByRole('button', { name: /^Show \d+ unused/ }));
    await expect(canvas.getByText('Soldiers')).toBeVisible();
  },
};
