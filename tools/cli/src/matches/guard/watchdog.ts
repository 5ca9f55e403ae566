// A thread beside a match. It ends their process if the match hangs or takes too much memory.
import { workerData } from 'node:worker_threads';
import { HangDetector, LOOK_MS } from './hang-detector';
import { Pulse, writeNote, type Notes, type WatchdogData } from './protocol';

const { pulse, memoryMb, parentId }: WatchdogData = workerData;
const read = (name: keyof typeof Pulse) => Atomics.load(pulse, Pulse[name]);
const detector = new HangDetector();

function end(note: Notes): void {
  try {
    writeNote(note);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

setInterval(() => {
  // A command that was killed leaves no match playing.
  if (process.ppid !== parentId) return end({});
  const limitMs = 1000 * read('limitSeconds');
  if (limitMs === 0) return;
  // The resident size counts typed arrays too, which no limit on the heap does.
  const memoryShare = process.memoryUsage.rss() / (memoryMb * 2 ** 20);
  if (memoryShare > 1) return end({ cause: 'memory' });
  const { user, system } = process.cpuUsage();
  if (!detector.isHung(read('step'), (user + system) / 1000, limitMs)) return;
  // With a heap this full, it is the collector that takes the time.
  if (memoryShare > 0.5) return end({ cause: 'memory' });
  end({ cause: 'hang', tick: read('tick'), running: read('running') });
}, LOOK_MS);
