import { Button, IconButton, Kbd, StageFrame } from '@isorama/ui';
import { ArrowLeft, Scan, TriangleAlert } from 'lucide-react';
import { useCallback, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Overview, type OverviewSource } from './overview';
import { SystemField } from './system-field';
import './galaxy.css';

export interface GalaxyViewProps {
  label: string;
  /** Keep this and `setUp` the same between renders, as each change makes another overview. */
  source: OverviewSource;
  /** Gives a new overview its tool. Returns what undoes that. */
  setUp(overview: Overview): () => void;
  /** A line on what the mouse does in the galaxy. */
  hint: string;
  /** Controls of the galaxy, and of a system. Each is there only while its view is on show. */
  galaxyControls?: ReactNode;
  systemControls?: ReactNode;
  /** Laid over the view. */
  children?: ReactNode;
}

/** A world that fills its parent, with one zoom from all of it down into any of its scenes. */
export function GalaxyView({ label, source, setUp, hint, children, ...controls }: GalaxyViewProps) {
  const { world, state } = source;
  const [overview, setOverview] = useState<Overview>();
  const subscribe = useCallback((notify: () => void) => world.subscribe(notify), [world]);
  const systems = useSyncExternalStore(subscribe, () => world.systems);
  const system = useStore(state, ({ inside }) =>
    inside === undefined ? inside : systems.at(inside),
  );
  const error = useStore(state, ({ error }) => error);

  const mount = useCallback(
    (element: HTMLDivElement) => {
      const made = new Overview(element, source);
      const tearDown = setUp(made);
      setOverview(made);
      return () => {
        tearDown();
        made.dispose();
      };
    },
    [source, setUp],
  );

  function goTo(index: number) {
    state.setState({ selected: index });
    overview?.enter(index);
    overview?.element.focus();
  }

  return (
    <StageFrame className="galaxy-view" {...{ label, mount }}>
      {system ? (
        <div key="system" className="hud-card galaxy-bar" role="toolbar" aria-label="System">
          <Button variant="ghost" icon={ArrowLeft} onClick={() => overview?.leave()}>
            Zoom out
          </Button>
          <Kbd>Esc</Kbd>
          <h2>{system.name}</h2>
          {controls.systemControls}
        </div>
      ) : (
        <>
          <div key="galaxy" className="hud-card galaxy-bar" role="toolbar" aria-label="Galaxy">
            <SystemField
              label="Go to system"
              placeholder="Go to system…"
              systems={systems}
              onChoose={goTo}
            />
            <IconButton
              icon={Scan}
              label="Show all"
              shortcut="Home"
              onClick={() => overview?.showAll()}
            />
            {controls.galaxyControls}
          </div>
          <p className="hud-card galaxy-bar galaxy-hint">{hint}</p>
        </>
      )}
      {error && (
        <div className="hud-card hud-notice hud-problem galaxy-error" role="alert">
          <TriangleAlert size={15} aria-hidden />
          {error}
        </div>
      )}
      {children}
    </StageFrame>
  );
}
