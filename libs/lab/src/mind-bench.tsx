import { chartOf, delayTicksOf, moveBench, type BenchMove } from '@isorama/match';
import type { Mind } from '@isorama/sim-core';
import { litIn, MachineBench, Statechart } from '@isorama/ui';
import { useCallback, useState } from 'react';
import './lab.css';

/** A mind's chart, with its context, its sensors as switches, and its signals and its clock as buttons. */
export function MindBench({ mind }: { mind: Mind }) {
  const [bench, setBench] = useState(() => moveBench({ mind }, undefined, { type: 'start' }));
  const onMove = useCallback(
    (move: BenchMove) => setBench((before) => moveBench({ mind }, before, move)),
    [mind],
  );
  const chart = chartOf(mind);
  return (
    <div className="lab lab-bare">
      <MachineBench {...{ chart, bench, onMove }} signals={mind.signals}>
        <Statechart
          machine={mind.machine}
          delayTicks={delayTicksOf(mind)}
          lit={litIn(chart, bench.state, bench.steps.at(-1))}
        />
      </MachineBench>
    </div>
  );
}
