import { NODE_TYPES, nodeTypeOf, ROOT, type ClassMapping, type Scene } from '@isorama/scene';
import { PropertyRow, Select } from '@isorama/ui';
import type { Editor } from '../model';
import { projectFileOf } from '../model/project-file';
import { useEditor } from '../workspace/use-editor';

type Node = ClassMapping['node'];

/** Makes all of a class play as a node type, in every scene of the project. */
export async function mapClass(editor: Editor, scene: Scene, className: string, node: Node) {
  const document = await projectFileOf(editor, scene);
  const old = scene.settings.mappingOf(className);
  const others = Object.entries(document.data.classes ?? {}).filter(([, one]) => one !== old);
  const isUsual = node === (nodeTypeOf(className)?.name ?? 'none');
  const all = isUsual ? others : [...others, [className, { ...old, node }] as const];
  const classes = all.length > 0 ? Object.fromEntries(all) : undefined;
  document.edit(`Play ${className} as ${node}`, (tx) => tx.set(ROOT, { classes }));
}

export function PlaysAs({ scene, className }: { scene: Scene; className: string }) {
  const editor = useEditor();
  return (
    <PropertyRow
      label="Plays as"
      description={`What all of the class ${className} is in a match, in every scene.`}
    >
      <Select<Node>
        label="Plays as"
        options={[{ value: 'none', label: 'No node' }, ...(Object.keys(NODE_TYPES) as Node[])]}
        value={scene.settings.nodeTypeOf(className)?.name ?? 'none'}
        onChange={(node) => void editor.attempt(() => mapClass(editor, scene, className, node))}
      />
    </PropertyRow>
  );
}
