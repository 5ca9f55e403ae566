import {
  attachMatch,
  IconButton,
  inspectionOf,
  LiveSensors,
  MindChart,
  Spacer,
  StageView,
  Toolbar,
  TransitionLog,
  unitAt,
  useMatch,
  useRecording,
  type StageViewProps,
} from '@isorama/ui';
import { Pause, Play, StepForward } from 'lucide-react';
import { useCallback } from 'react';
import type { Arena } from './arena';
import { loadArt } from './set';
import './lab.css';

/** A mind's chart beside a small running match, in which units can be dragged about. */
export function MindArena({ arena }: { arena: Arena }) {
  const { match, chart, subject } = arena;
  const view = useMatch(match, (state) => state.view);
  const state = useMatch(match, inspectionOf)?.mind?.state;
  const steps = useRecording(match, [subject]).histories.get(subject)?.transitions ?? [];

  const setUp = useCallback<StageViewProps['setUp']>(
    (stage, element) => {
      arena.stage = stage;
      stage.setScene(arena.scene, loadArt);
      stage.camera.fit(undefined, 4);
      return {
        tearDown: attachMatch(match, stage, element),
        onDrag(start) {
          const unit = unitAt(stage, match.view?.frame, start);
          if (unit === undefined) return undefined;
          return (to) => {
            const { x, y } = stage.camera.screenToTile(to);
            const scale = match.view?.frame.tileUnits ?? 1;
            void match.send({ type: 'teleport', unit, x: x * scale, y: y * scale });
          };
        },
      };
    },
    [arena, match],
  );

  return (
    <div className="lab lab-arena">
      <Toolbar label="Clock" className="lab-bar">
        <IconButton
          variant="primary"
          icon={view?.paused ? Play : Pause}
          label={view?.paused ? 'Resume' : 'Pause'}
          onClick={() => match.togglePaused()}
        />
        <IconButton icon={StepForward} label="Step" onClick={() => match.step()} />
        <span className="muted">Drag the red foe about.</span>
        <Spacer />
        <span className="lab-clock">
          Tick {view?.frame.tick}, in <output aria-label="State">{state}</output>
        </span>
      </Toolbar>
      <MindChart {...{ match, chart, subject, state }} last={steps.at(-1)} />
      <div className="lab-world">
        <StageView label="Arena" setUp={setUp} />
        <div tabIndex={0} role="group" aria-label="Sensor values">
          <LiveSensors {...{ match, chart }} />
        </div>
        <div tabIndex={0} role="group" aria-label="Transition log">
          <TransitionLog {...{ chart, steps }} />
        </div>
      </div>
    </div>
  );
}
