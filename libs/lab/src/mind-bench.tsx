import { chartOf, delayTicksOf, type BenchMove } from '@isorama/match';
import { messageOf } from '@isorama/sim-core';
import { ChartDrawing, litIn, MachineBench } from '@isorama/ui';
import { useCallback } from 'react';
import { createStore, useStore } from 'zustand';
import type { Subject } from './testing/subject';
import { TestedMachine } from './testing/tested-machine';
import './lab.css';

/** A machine that both a person and a telling case can move, and what there is to show of it. */
export function openBench(subject: Subject) {
  const machine = new TestedMachine(subject);
  const shown = createStore(() => ({
    bench: machine.bench,
    fault: '',
    told: 0,
    readings: machine.sensors,
  }));
  /** Shows the machine after some work, with any error in that. */
  function change(work: () => unknown): void {
    try {
      work();
      shown.setState({ bench: machine.bench, fault: '' });
    } catch (error) {
      shown.setState({ bench: machine.bench, fault: messageOf(error) });
    }
  }
  return { machine, shown, change };
}

export type OpenBench = ReturnType<typeof openBench>;

/** A mind's chart, with its context, a control for each sensor, and its signals and its clock as buttons. */
export function MindBench({ machine, shown, change }: OpenBench) {
  const { bench, fault, told, readings } = useStore(shown);
  const onMove = useCallback(
    (move: BenchMove) => change(() => machine.move(move)),
    [machine, change],
  );
  const { mind, signals, takesValues } = machine.subject;
  const chart = chartOf(mind);
  return (
    <div className="lab lab-bare">
      <MachineBench
        // The controls take up what each move of a telling case has set.
        key={told}
        {...{ chart, bench, onMove, signals, readings }}
        values={takesValues ? readings : undefined}
        isHalted={fault !== ''}
        tools={
          fault && (
            <p className="lab-fault" role="alert">
              {fault}
            </p>
          )
        }
      >
        <ChartDrawing
          root={chart.root}
          delayTicks={delayTicksOf(mind)}
          lit={litIn(chart, bench.state, bench.steps.at(-1))}
        />
      </MachineBench>
    </div>
  );
}
