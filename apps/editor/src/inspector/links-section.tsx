import { terminalsOf, type Scene, type SceneObject } from '@isorama/scene';
import { Button, Section } from '@isorama/ui';
import { Cable } from 'lucide-react';
import type { Wire } from '../model/wire';
import { wiringOf } from '../nodes/wiring';
import { useEditor } from '../workspace/use-editor';

/** Counts a node's links, and leads to the dock that edits them. */
export function LinksSection({ scene, node }: { scene: Scene; node: SceneObject }) {
  const editor = useEditor();
  const wiring = wiringOf(scene);
  const count = (wires: readonly Wire[]) => wires.filter(({ link }) => link).length;
  const [outgoing, incoming] = [count(wiring.outOf(node.key)), count(wiring.into(node.key))];
  const { signals, actions } = terminalsOf(node);
  if (outgoing + incoming + Object.keys({ ...signals, ...actions }).length === 0) return null;
  return (
    <Section title="Links">
      <div className="inspector-buttons">
        <Button icon={Cable} onClick={() => void editor.run('panel.signals')}>
          Signals: {outgoing} out, {incoming} in
        </Button>
      </div>
    </Section>
  );
}
