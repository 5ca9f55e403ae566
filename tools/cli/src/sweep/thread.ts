// The script of each thread that plays matches.
import { Match } from '@isorama/match';
import { playJob, type Job, type MatchRecord } from '@isorama/match/playtest';
import { collectGarbage, hasGarbage } from './garbage';

export default function play(job: Job): MatchRecord {
  if (hasGarbage()) {
    // With no match alive, V8 would drop the shapes of its objects, and all code compiled for them.
    const held = new Match(job);
    collectGarbage();
    held.dispose();
  }
  return playJob(job);
}
