import type { Meta, StoryObj } from '@storybook/react-vite';
import { Brush, FolderOpen, MousePointer2, Play, Redo2, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { expect, screen, waitFor } from 'storybook/test';
import {
  Button,
  Dialog,
  EmptyState,
  IconButton,
  NumberField,
  PropertyRow,
  Section,
  Select,
  Slider,
  Spacer,
  Switch,
  TextField,
  Toolbar,
  ToolbarSeparator,
} from '.';

export default {
  title: 'Parts/Widgets',
  parameters: { docs: { description: { component: 'The controls that both apps are built of.' } } },
} satisfies Meta;

const panel = { width: 320, background: 'var(--bg-panel)' };

export const Buttons: StoryObj = {
  render: function Buttons() {
    const [tool, setTool] = useState('select');
    const toolProps = (name: string) => ({ pressed: tool === name, onClick: () => setTool(name) });
    return (
      <Toolbar label="Tools">
        <IconButton icon={MousePointer2} label="Select" shortcut="Q" {...toolProps('select')} />
        <IconButton icon={Brush} label="Paint" shortcut="B" {...toolProps('paint')} />
        <ToolbarSeparator />
        <IconButton icon={Undo2} label="Undo" shortcut="Ctrl+Z" />
        <IconButton icon={Redo2} label="Redo" disabled />
        <Spacer />
        <Button variant="danger" icon={Trash2}>
          Delete
        </Button>
        <Button>Save</Button>
        <Button variant="primary" icon={Play}>
          Play
        </Button>
      </Toolbar>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await expect(canvas.getByRole('button', { name: 'Paint', pressed: true })).toHaveFocus();
  },
};

export const Fields: StoryObj = {
  parameters: {
    docs: {
      description: { story: 'Type a number, step it with the arrows, or drag it sideways.' },
    },
  },
  render: function Fields() {
    const start = { name: 'Guard', speed: 300, role: 'monster', respawn: true, aggression: 0.5 };
    const [unit, setUnit] = useState(start);
    const bind = <Key extends keyof typeof start>(key: Key) => ({
      label: key,
      value: unit[key],
      onChange: (value: (typeof start)[Key]) => setUnit({ ...unit, [key]: value }),
    });
    const resetSpeed = () => bind('speed').onChange(start.speed);
    return (
      <div style={panel}>
        <Section title="Unit">
          <PropertyRow label="Name">
            <TextField {...bind('name')} />
          </PropertyRow>
          <PropertyRow
            label="Speed"
            description="World units a second."
            onReset={unit.speed === start.speed ? undefined : resetSpeed}
          >
            <NumberField {...bind('speed')} min={0} max={5000} unit="u/s" />
          </PropertyRow>
          <PropertyRow label="Role">
            <Select {...bind('role')} options={['survivor', 'monster', 'hero']} />
          </PropertyRow>
          <PropertyRow label="Respawn">
            <Switch {...bind('respawn')} />
          </PropertyRow>
          <PropertyRow label="Aggression">
            <Slider {...bind('aggression')} min={0} max={1} step={0.05} />
          </PropertyRow>
        </Section>
      </div>
    );
  },
  async play({ canvas, userEvent }) {
    const speed = canvas.getByRole('spinbutton', { name: 'speed' });
    const type = async (keys: string, result: string) => {
      speed.focus();
      await userEvent.keyboard(`{Control>}a{/Control}${keys}`);
      await expect(speed).toHaveValue(result);
    };
    await type('9999{Enter}', '5000');
    await type('fast{Enter}', 'fast');
    await type('0,5{Enter}', '0.5');
    await type('5 000{Enter}', '5000');
    await type('12{Escape}', '5000');
    await type('0.1{Enter}{ArrowUp}', '1.1');
    await userEvent.click(canvas.getByRole('button', { name: 'Reset Speed' }));

    const at = (clientX: number) => ({ target: speed, coords: { clientX } });
    await userEvent.pointer([{ ...at(100), keys: '[MouseLeft>]' }, at(140), '[/MouseLeft]']);
    await expect(speed).toHaveValue('310');
  },
};

export const EmptyPanelAndDialog: StoryObj = {
  render: function EmptyPanelAndDialog() {
    const [open, setOpen] = useState(false);
    const close = () => setOpen(false);
    return (
      <div style={{ ...panel, height: 200 }}>
        <EmptyState
          icon={FolderOpen}
          title="No scene is open"
          actions={<Button onClick={() => setOpen(true)}>New scene</Button>}
        >
          Open one from the file list, or start afresh.
        </EmptyState>
        {open && (
          <Dialog
            title="New scene"
            description="It is saved as a plain Tiled map."
            onClose={close}
            actions={
              <Button variant="primary" onClick={close}>
                Create
              </Button>
            }
          />
        )}
      </div>
    );
  },
  async play({ canvas, userEvent }) {
    const opener = canvas.getByRole('button', { name: 'New scene' });
    await userEvent.click(opener);
    await expect(await screen.findByRole('button', { name: 'Create' })).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(opener).toHaveFocus(), { timeout: 60_000 });
  },
};
