import type { Outcomes } from '@isorama/playtest';

const MOST_KEPT = 16;

/** What decides a run's matches. Two runs that agree in it play each seed alike. */
interface Conditions {
  fingerprint: string;
  ticks: number;
}

export interface Baseline extends Conditions {
  outcomes: Outcomes;
  endedAt: Date;
}

const sizeOf = ({ outcomes }: Baseline) => outcomes.endings.length;

/** The earlier runs of one scene, for a new one to be compared with. */
export class Baselines {
  /** Oldest first. */
  private runs: Baseline[] = [];

  /** A run that was cut short replaces no other, so it is kept only for want of one. */
  add(run: Baseline, isFinished: boolean): void {
    const alike = this.runs.filter(({ ticks }) => ticks === run.ticks);
    const twin = alike.find(({ fingerprint }) => fingerprint === run.fingerprint);
    if (sizeOf(run) === 0 || (!isFinished && alike.some((other) => other !== twin))) return;
    const longer = twin && sizeOf(twin) > sizeOf(run) ? twin : run;
    this.runs = [...this.runs.filter((other) => other !== twin), longer].slice(-MOST_KEPT);
  }

  /**
   * Among the runs of other versions of the level, the latest of those that share the most seeds
   * with a new one. It has another time limit only if they all do.
   */
  choose({ fingerprint, ticks }: Conditions, seeds: number): Baseline | undefined {
    const shared = (run: Baseline) => (run.ticks === ticks ? Math.min(seeds, sizeOf(run)) : 0);
    const others = this.runs.filter((run) => run.fingerprint !== fingerprint);
    return others.sort((a, b) => shared(a) - shared(b)).at(-1);
  }
}
