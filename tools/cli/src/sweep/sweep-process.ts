// The script of each process that plays a sweep's matches.
import { Match } from '@isorama/match';
import { playJob, type Job } from '@isorama/playtest';
import { serveTasks } from '../matches/guard/serve-tasks';
import { collectGarbage, hasGarbage } from './garbage';

serveTasks((job: Job, watcher) => {
  if (hasGarbage()) {
    // With no match alive, V8 would drop the shapes of its objects, and all code compiled for them.
    // A game could throw as that one starts, so it does without.
    const held = job.level.game ? undefined : new Match(job);
    collectGarbage();
    held?.dispose();
  }
  return playJob(job, watcher);
});
