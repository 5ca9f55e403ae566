import type { BenchMove, BenchState } from '@isorama/match';
import { messageOf } from '@isorama/sim-core/error';
import { useCallback, useEffect, useRef, useState } from 'react';
import { gamesOf } from '../game';
import { useEditor } from '../workspace/use-editor';
import type { Entry } from './entries';

interface Shown {
  machine?: Entry['machine'];
  bench?: BenchState;
  /** Why the last move failed. The machine is as it was before that. */
  fault?: string;
}

/** Drives a machine in the game's worker, one move after another. It restarts when its code changes. */
export function useBench({ name, source, machine }: Entry) {
  const { runner } = gamesOf(useEditor());
  const [shown, setShown] = useState<Shown>({});
  const driving = useRef<(move: BenchMove) => Promise<void>>(undefined);
  const lastStart = useRef<BenchMove>({ type: 'start', input: machine?.input });
  const subject = source ? name : `${machine?.chart.id}`;

  useEffect(() => {
    let bench: BenchState | undefined;
    let lastMove = Promise.resolve();
    let isWanted = true;
    async function make(move: BenchMove) {
      if (!isWanted) return;
      let fault: string | undefined;
      try {
        bench = await runner.drive(source, subject, bench, move);
      } catch (error) {
        fault = messageOf(error);
      }
      if (isWanted) setShown({ machine, bench, fault });
    }
    driving.current = (move) => (lastMove = lastMove.then(() => make(move)));
    void driving.current(lastStart.current);
    return () => void (isWanted = false);
  }, [runner, source, subject, machine]);

  const onMove = useCallback((move: BenchMove) => {
    if (move.type === 'start') lastStart.current = move;
    return driving.current?.(move);
  }, []);
  const { bench, fault }: Shown = shown.machine === machine ? shown : {};
  return { bench, fault, onMove };
}
