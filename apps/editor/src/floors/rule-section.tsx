import type { FloorRule, Scene, SceneFloor } from '@isorama/scene';
import { PropertyRow, Section, Select } from '@isorama/ui';
import { useLayersAndTilesets } from '../toolbox/use-toolbox';
import { useEditor } from '../workspace/use-editor';
import { groupClassesOf, groupsOfClass, numberingsOf, ruleFor, setFloorRule } from './rule';

/** The first stands for no choice. The chosen one is listed even if this scene does not have it. */
const optionsOf = (none: string, names: readonly string[], chosen?: string) => [
  { value: '', label: none },
  ...[...new Set([...names, ...(chosen ? [chosen] : [])])].map((value) => ({
    value,
    label: value,
  })),
];

const labelOfFloor = ({ number, name }: SceneFloor) =>
  name === `Floor ${number}` ? `${number}` : `${number} (${name})`;

/** The project's rule for which groups are floors. */
export function FloorRuleSection({ scene }: { scene: Scene }) {
  const editor = useEditor();
  useLayersAndTilesets(scene);
  const rule = scene.settings.floorRule;
  const set = (next: FloorRule | undefined) =>
    void editor.attempt(() => setFloorRule(editor, scene, next));
  const numberings = numberingsOf(scene, rule ? groupsOfClass(scene, rule.class) : []);
  const { all } = scene.floors;

  return (
    <Section title="Floors">
      <p className="inspector-note">
        A group with a floor number is a floor. So is each group of this class, in every scene of
        the project.
      </p>
      <PropertyRow label="Group class">
        <Select
          label="Class of floors"
          value={rule?.class ?? ''}
          options={optionsOf('None', groupClassesOf(scene), rule?.class)}
          onChange={(name) => set(name ? ruleFor(scene, name) : undefined)}
        />
      </PropertyRow>
      {rule && (
        <PropertyRow label="Numbered by">
          <Select
            label="Floors are numbered by"
            value={rule.property ?? ''}
            options={optionsOf(
              'Their order',
              numberings.map(({ name }) => name),
              rule.property,
            )}
            onChange={(property) => set({ class: rule.class, ...(property && { property }) })}
          />
        </PropertyRow>
      )}
      {all.length > 1 && (
        <p className="inspector-note" role="status">
          This scene has floors {all.map(labelOfFloor).join(', ')}.
        </p>
      )}
    </Section>
  );
}
