import type { NavRule, Scene, Verdict } from '@isorama/scene';
import { Button, labelOf, Tooltip } from '@isorama/ui';
import { useEditor } from '../workspace/use-editor';
import { addRule } from './rule-edits';

const MEANINGS: Partial<Record<Verdict, string>> = {
  solid: 'Nothing enters it, and it blocks sight.',
  slow: 'Paths go around it unless they start or end there.',
  open: 'Clears what lies beneath, as a door in a wall or a bridge over water.',
  floor: 'Blocks nothing itself, and leaves what lies beneath as it is.',
};

/** Each adds a rule about `like`. They are off until there is something to be about. */
export function VerdictButtons({ scene, like }: { scene: Scene; like?: Omit<NavRule, 'is'> }) {
  const editor = useEditor();
  return (
    <div className="verdict-buttons">
      {(Object.keys(MEANINGS) as Verdict[]).map((is) => (
        <Tooltip key={is} text={MEANINGS[is]}>
          <Button
            data-nav={is}
            disabled={!like}
            onClick={() => void editor.attempt(() => addRule(editor, scene, { ...like, is }))}
          >
            {labelOf(is)}
          </Button>
        </Tooltip>
      ))}
    </div>
  );
}
