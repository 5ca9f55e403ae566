import { Stage } from '@isorama/render-iso';
import { useCallback, type ReactNode } from 'react';
import { attachGestures, type Gestures } from './gestures';
import './stage.css';

export interface StageViewProps {
  label: string;
  /** Fills a new stage. Keep it the same between renders, as each change makes another stage. */
  setUp(stage: Stage, element: HTMLElement): Gestures & { tearDown?(): void };
  /** Laid over the stage. */
  children?: ReactNode;
}

/** An Excalibur stage that fills its parent, with a camera to drag and zoom. */
export function StageView({ label, setUp, children }: StageViewProps) {
  const mount = useCallback(
    (element: HTMLDivElement) => {
      const stage = new Stage(element);
      const { tearDown, ...gestures } = setUp(stage, element);
      const detach = attachGestures(stage, element, gestures);
      return () => {
        detach();
        tearDown?.();
        stage.dispose();
      };
    },
    [setUp],
  );
  return <StageFrame {...{ label, mount }}>{children}</StageFrame>;
}

interface StageFrameProps extends Pick<StageViewProps, 'label' | 'children'> {
  /** Fills the element that takes the mouse and the keys. Returns what undoes that. */
  mount(element: HTMLDivElement): () => void;
  className?: string;
}

/** The elements of a view that fills its parent. */
export function StageFrame({ label, mount, className = '', children }: StageFrameProps) {
  return (
    <div className={`stage-view ${className}`}>
      <div
        ref={mount}
        className="stage-surface"
        role="application"
        aria-label={label}
        tabIndex={0}
      />
      {children}
    </div>
  );
}
