import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

/** A holder renews its lock as it works. One that is this old was left by a killed server. */
const STALE_MS = 5000;
const RETRY_MS = 20;

/** Runs `job` while no other job, of this server or of another, holds the lock of `folder`. */
export async function withFolderLock<T>(folder: string, job: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true });
  const release = await acquire(folder);
  try {
    return await job();
  } finally {
    // The job's outcome stands even if the lock is gone, as after a laptop's sleep.
    await release().catch(() => undefined);
  }
}

/** The library's own retries would also wait out a full disk or a read-only folder. */
async function acquire(folder: string): Promise<() => Promise<void>> {
  const lockfilePath = join(folder, '.isorama-lock');
  for (;;) {
    try {
      return await lock(folder, { lockfilePath, stale: STALE_MS, onCompromised: () => undefined });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await sleep(RETRY_MS);
    }
  }
}
