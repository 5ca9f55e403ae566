import { Button, NumberField, Toolbar, Tooltip, Transport } from '@isorama/ui';
import { Play, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { sceneToPlay } from '../model';
import { ActionButton } from '../workspace/action-controls';
import { shortcutOf } from '../workspace/shortcuts';
import { useEditor } from '../workspace/use-editor';
import './play.css';

/** The right of the top bar. While a match runs, its transport takes the place of `children`. */
export function PlayControls({ children }: { children: ReactNode }) {
  const editor = useEditor();
  const tab = useStore(editor.state, () => sceneToPlay(editor));
  const { match, seed } = useStore(editor.play.state);
  const keyOf = (id: string) => shortcutOf(editor.action(id));
  return (
    <>
      {match ? (
        <Transport
          match={match}
          shortcuts={{ pause: keyOf('play.pause'), step: keyOf('play.step') }}
        />
      ) : (
        children
      )}
      <Toolbar label="Play" className="play-controls">
        <NumberField
          label="Seed"
          prefix="seed"
          integer
          min={0}
          max={2 ** 32 - 1}
          value={seed}
          onChange={(next) => editor.play.state.setState({ seed: next })}
        />
        <ActionButton id="play.main" />
        <Tooltip text="Play the scene in front" shortcut={keyOf('play.scene')}>
          <Button
            variant={match ? 'default' : 'primary'}
            icon={match ? RotateCw : Play}
            disabled={!tab}
            onClick={() => void editor.run('play.scene')}
          >
            {match ? 'Restart' : 'Play'}
          </Button>
        </Tooltip>
        <ActionButton id="play.stop" />
      </Toolbar>
    </>
  );
}
