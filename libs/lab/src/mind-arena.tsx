import {
  attachMatch,
  EmptyState,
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
import { Pause, Play, RotateCcw, StepForward, Workflow } from 'lucide-react';
import { useCallback, useState } from 'react';
import { subjectIn } from './arena';
import type { LiveArena } from './live-arena';
import { imagesOf } from './shown-set';
import './lab.css';

/** A mind's chart beside a small running match, in which units can be dragged about. */
export function MindArena({ arena }: { arena: LiveArena }) {
  const { match, role } = arena;
  const view = useMatch(match, (state) => state.view);
  const subject = useMatch(match, (state) => state.selected);
  const mind = useMatch(match, inspectionOf)?.mind;
  const { histories } = useRecording(match, subject === undefined ? [] : [subject]);
  const steps = histories.get(subject ?? 0)?.transitions ?? [];
  // The chart stays while one unit has gone and the next has not come.
  const [chartId, setChartId] = useState(mind?.id);
  if (mind && mind.id !== chartId) setChartId(mind.id);
  const chart = view?.charts.find(({ id }) => id === chartId);

  const setUp = useCallback<StageViewProps['setUp']>(
    (stage, element) => {
      arena.stage = stage;
      stage.setScene(arena.scene, imagesOf(arena.scene.project.files));
      stage.camera.fit(undefined, 4);
      return {
        tearDown: attachMatch(match, stage, element),
        onClick(point) {
          const { view } = match;
          const unit = unitAt(stage, view?.frame, point);
          if (view && unit !== undefined && subjectIn(arena, view, unit) === unit)
            match.select(unit);
        },
        onDrag(start) {
          const unit = unitAt(stage, match.view?.frame, start);
          if (unit === undefined) return undefined;
          return (to) => {
            const { x, y, floor = 0 } = stage.placeAt(to);
            const scale = match.view?.frame.tileUnits ?? 1;
            void match.send({ type: 'teleport', unit, x: x * scale, y: y * scale, floor });
          };
        },
      };
    },
    [arena, match],
  );

  const fault = view?.error ?? view?.game?.error;
  const hint = view?.frame.over
    ? `The match is over${view.result?.ending ? `: ${view.result.ending}` : ''}.`
    : arena.foeName
      ? 'Drag any unit about.'
      : `Drag any unit about, or click another ${role} to watch it.`;
  return (
    <div className="lab lab-arena">
      <Toolbar label="Clock" className="lab-bar">
        <IconButton
          variant="primary"
          icon={view?.paused ? Play : Pause}
          label={view?.paused ? 'Resume' : 'Pause'}
          disabled={view?.frame.over}
          onClick={() => match.togglePaused()}
        />
        <IconButton
          icon={StepForward}
          label="Step"
          disabled={view?.frame.over}
          onClick={() => match.step()}
        />
        <IconButton icon={RotateCcw} label="Restart" onClick={() => match.restart()} />
        {fault ? (
          <span className="lab-fault" role="alert">
            {fault}
          </span>
        ) : (
          <span className="muted">{hint}</span>
        )}
        <Spacer />
        <span className="lab-clock">
          Tick {view?.frame.tick}
          {mind && ', in '}
          <output aria-label="State">{mind?.state}</output>
        </span>
      </Toolbar>
      {chart ? (
        <MindChart
          {...{ match, chart }}
          subject={subject ?? 0}
          state={mind?.state}
          last={steps.at(-1)}
        />
      ) : (
        <EmptyState
          icon={Workflow}
          title={subject === undefined ? `No ${role} has come yet` : `This ${role} runs no machine`}
        />
      )}
      <div className="lab-world">
        <StageView label="Arena" setUp={setUp} />
        <div tabIndex={0} role="group" aria-label="Sensor values">
          {chart && <LiveSensors {...{ match, chart }} />}
        </div>
        <div tabIndex={0} role="group" aria-label="Transition log">
          {chart && <TransitionLog {...{ chart, steps }} />}
        </div>
      </div>
    </div>
  );
}
