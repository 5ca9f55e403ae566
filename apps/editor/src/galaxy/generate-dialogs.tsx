import { GALAXY_DENSITIES, GALAXY_SHAPES, MAX_GENERATED_SYSTEMS } from '@isorama/scene';
import { NumberField, PropertyRow, Select, Switch, TextField } from '@isorama/ui';
import { useState } from 'react';
import { PathDialog } from '../files/path-dialog';
import { freeScenePath } from '../files/scene-path';
import { kindOf } from '../model';
import { FormDialog } from '../workspace/form-dialog';
import { useEditor } from '../workspace/use-editor';
import { createGalaxy, generate, type Recipe } from './edits';
import { worldTabOf } from './world-tab';

/** Generating opens each scene to measure it, so a large project does not start with all chosen. */
const CHOSEN_AT_FIRST = 12;

/** A recipe, and the rows that edit it. It starts with the scenes that are `inUse`, if any. */
function useRecipe(inUse: readonly string[] = []) {
  const { entries } = useEditor().state.getState();
  const listed = entries.map(({ path }) => path).filter((path) => kindOf(path) === 'scene');
  const paths = [...new Set([...inUse, ...listed])];
  const [recipe, setRecipe] = useState<Recipe>({
    seed: '1',
    shape: 'spiral',
    count: 500,
    density: 'normal',
    scenes: [...new Set(inUse.length > 0 ? inUse : listed)].slice(0, CHOSEN_AT_FIRST),
  });
  const change = (part: Partial<Recipe>) => setRecipe((before) => ({ ...before, ...part }));
  const choose = (path: string, chosen: boolean) =>
    change({
      scenes: paths.filter((one) => (one === path ? chosen : recipe.scenes.includes(one))),
    });

  const rows = (
    <>
      <PropertyRow label="Seed" description="The same settings always give the same galaxy.">
        <TextField live label="Seed" value={recipe.seed} onChange={(seed) => change({ seed })} />
      </PropertyRow>
      <PropertyRow label="Shape">
        <Select
          label="Shape"
          options={GALAXY_SHAPES}
          value={recipe.shape}
          onChange={(shape) => change({ shape })}
        />
      </PropertyRow>
      <PropertyRow label="Systems">
        <NumberField
          integer
          label="Systems"
          min={1}
          max={MAX_GENERATED_SYSTEMS}
          value={recipe.count}
          onChange={(count) => change({ count })}
        />
      </PropertyRow>
      <PropertyRow label="Density" description="How near to each other two systems may be.">
        <Select
          label="Density"
          options={GALAXY_DENSITIES}
          value={recipe.density}
          onChange={(density) => change({ density })}
        />
      </PropertyRow>
      <PropertyRow label="Scenes" description="The systems show these in turn.">
        <div className="galaxy-scenes" role="group" aria-label="Scenes">
          {paths.map((path) => (
            <Switch
              key={path}
              showLabel
              label={path}
              value={recipe.scenes.includes(path)}
              onChange={(chosen) => choose(path, chosen)}
            />
          ))}
        </div>
      </PropertyRow>
    </>
  );
  return { recipe, rows };
}

export function NewGalaxyDialog({ onClose }: { onClose(): void }) {
  const editor = useEditor();
  const { recipe, rows } = useRecipe();
  return (
    <PathDialog
      title="New galaxy"
      verb="Create"

      suggestion={freeScenePath(editor, 'galaxy', 'world')}
      onSubmit={(path) => createGalaxy(editor, path, recipe)}
      onClose={onClose}
    >
      {rows}
    </PathDialog>
  );
}

export function GenerateDialog({ onClose }: { onClose(): void }) {
  const [tab] = useState(worldTabOf(useEditor()));
  const { recipe, rows } = useRecipe(tab?.world.systems.map(({ path }) => path));

  async function submit() {
    if (tab) await generate(tab.world, recipe);
    tab?.overview?.showAll();
  }

  return (
    <FormDialog
      title="Generate galaxy"
      description="It replaces the systems of this world. Undo brings them back."
      verb="Generate"
      onSubmit={submit}
      onClose={onClose}
    >
      {rows}
    </FormDialog>
  );
}
