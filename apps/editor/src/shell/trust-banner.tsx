import { resolvePath } from '@isorama/scene';
import { Button } from '@isorama/ui';
import { ShieldQuestion } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { CodeLink } from '../code/linked-text';
import { gamesOf } from '../game/games';
import type { SceneTab } from '../model';
import { useEditor, useVersion } from '../workspace/use-editor';

/** Offers to trust the project, while a scene that has a game is in front. */
export function TrustBanner({ tab: { scene } }: { tab: SceneTab }) {
  const editor = useEditor();
  const trusted = useStore(gamesOf(editor).state, (state) => state.trusted);
  const [isDeclined, setDeclined] = useState(false);
  useVersion(scene);
  if (trusted !== false || isDeclined || !scene.settings.game) return null;
  const { document } = scene.settings;
  const entry = document?.data.game && resolvePath(document.path, document.data.game);
  return (
    <div className="banner banner-offer" role="region" aria-label="This project’s game">
      <ShieldQuestion size={15} aria-hidden />
      <span>
        <strong>This project has its own game.</strong> Its code runs only when you play. If you
        trust it, it also runs as you edit, to show its nodes, roles, settings and gizmos.{' '}
        {entry && <CodeLink path={entry} text={`Read ${entry}`} />}
      </span>
      <Button variant="primary" onClick={() => void editor.run('game.trust')}>
        Trust This Project
      </Button>
      <Button onClick={() => setDeclined(true)}>Not Now</Button>
    </div>
  );
}
