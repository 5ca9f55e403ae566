import { Button, Kbd } from '@isorama/ui';
import {
  BookOpen,
  FilePlus2,
  FolderOpen,
  GraduationCap,
  Map as MapIcon,
  type LucideIcon,
} from 'lucide-react';
import { useCallback, useEffect } from 'react';
import { CONTENTS } from '../model';
import { afterMenuCloses } from '../workspace/action-controls';
import { isShortcutOf, shortcutOf } from '../workspace/shortcuts';
import { useEditor, useShipped } from '../workspace/use-editor';
import { Book } from './book';
import { Loaded } from './loaded';
import { useFollow } from './manual-link';
import type { Listing } from './page';
import './welcome.css';

/** The actions whose keys it names. */
const NAMED = ['play.scene', 'help.manual', 'help.commands'];

export function WelcomeView({ onLeave }: { onLeave?(): void }) {
  const editor = useEditor();
  const follow = useFollow();
  const book = Book.of(useShipped().manual);
  const load = useCallback(() => Promise.all([book.contents(), book.examples()]), [book]);
  const choose = (work: () => unknown) => () => {
    onLeave?.();
    afterMenuCloses(work);
  };
  // Shortcuts do not reach past a dialog, so in one it runs those that it names itself.
  useEffect(() => {
    if (!onLeave) return;
    const onKeyDown = (event: KeyboardEvent) => {
      const id = NAMED.find((each) => isShortcutOf(editor.action(each), event));
      if (!id) return;
      event.preventDefault();
      onLeave();
      afterMenuCloses(() => editor.run(id));
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [editor, onLeave]);
  const key = (id: string) => <Kbd>{shortcutOf(editor.action(id))}</Kbd>;

  const cards = ({ title, entries }: Listing, Icon: LucideIcon) => (
    <section key={title} aria-label={title}>
      <h3>{title}</h3>
      <div className="welcome-cards">
        {entries.map(({ title, topic, about }) => (
          <button key={topic} type="button" onClick={choose(() => follow(topic))}>
            <Icon size={16} aria-hidden />
            <strong>{title}</strong> <span>{about}</span>
          </button>
        ))}
      </div>
    </section>
  );

  return (
    <div className="welcome">
      <h2>Draw a level, and watch bots play it</h2>
      <p>
        Any Tiled map is a scene. Open one and press {key('play.scene')} to play it.{' '}
        {key('help.manual')} searches the manual, and {key('help.commands')} lists every command.
      </p>
      <div className="welcome-actions">
        <Button variant="primary" icon={FilePlus2} onClick={choose(() => editor.run('file.new'))}>
          New Scene
        </Button>
        <Button icon={FolderOpen} onClick={choose(() => editor.run('file.open'))}>
          Open Scene
        </Button>
        <Button icon={BookOpen} onClick={choose(() => follow(CONTENTS))}>
          Manual
        </Button>
      </div>
      <Loaded what="the tutorials and examples" load={load}>
        {([[tutorials], examples]) => [
          cards(tutorials, GraduationCap),
          ...examples.map((listing) => cards(listing, MapIcon)),
        ]}
      </Loaded>
    </div>
  );
}
