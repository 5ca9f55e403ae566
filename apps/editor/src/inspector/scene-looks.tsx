import {
  REPLACEABLE,
  replacementProperty,
  replacementsIn,
  resolvePath,
  ROOT,
  setProperty,
  type Scene,
} from '@isorama/scene';
import { labelOf, PropertyRow, Section, Select } from '@isorama/ui';
import { useState } from 'react';
import type { Editor } from '../model';
import { projectFileOf } from '../model/project-file';
import { useEditor } from '../workspace/use-editor';
import { LookValue, showLookPicker } from './look-value';

type Scope = 'scene' | 'project';

async function replace(
  editor: Editor,
  scene: Scene,
  scope: Scope,
  of: string,
  written: string | undefined,
) {
  const title = `${written ? 'Set' : 'Reset'} the look of ${of}`;
  if (scope === 'scene')
    return scene.edit(title, (tx) =>
      setProperty(tx, ROOT, replacementProperty(of), written, 'file'),
    );
  const project = await projectFileOf(editor, scene);
  const others = Object.entries(project.data.looks ?? {}).filter(
    ([name]) => name.trim().toLowerCase() !== of,
  );
  const all = written ? [...others, [of, written]] : others;
  project.edit(title, (tx) =>
    tx.set(ROOT, { looks: all.length > 0 ? Object.fromEntries(all) : undefined }),
  );
}

/** The looks that take the place of built-in ones, in a scene or in all of its project. */
export function SceneLooks({ scene }: { scene: Scene }) {
  const editor = useEditor();
  const [scope, setScope] = useState<Scope>('scene');
  const replacements = replacementsIn(scene);
  const ownerOf = (one: Scope) =>
    one === 'scene' ? scene.path : (scene.settings.document?.path ?? 'isorama.json');
  const setter = (one: Scope, of: string) => (written?: string) =>
    void editor.attempt(() => replace(editor, scene, one, of, written));
  return (
    <Section title="Looks" defaultOpen={replacements.length > 0}>
      {replacements.map(({ of, look, place }) => {
        const own = place.startsWith('looks.') ? 'project' : 'scene';
        const label = labelOf(of);
        return (
          <PropertyRow
            key={place}
            label={label}
            note={own === 'project' ? 'In the whole project' : undefined}
            onReset={() => setter(own, of)()}
          >
            <LookValue
              label={`Look of ${label}`}
              value={resolvePath(scene.path, look)}
              owner={ownerOf(own)}
              onChange={setter(own, of)}
            />
          </PropertyRow>
        );
      })}
      <PropertyRow
        label="Replace"
        description="Gives a look of your own to all that have a built-in one."
      >
        <Select
          label="Replace a built-in look"
          value=""
          options={[{ value: '', label: 'Choose…' }, ...REPLACEABLE]}
          onChange={(of) =>
            showLookPicker(editor, `Choose a look for ${of}`, ownerOf(scope), setter(scope, of))
          }
        />
        <Select<Scope>
          label="Where it is replaced"
          value={scope}
          options={[
            { value: 'scene', label: 'Here' },
            { value: 'project', label: 'Project' },
          ]}
          onChange={setScope}
        />
      </PropertyRow>
    </Section>
  );
}
