import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { runCli } from '@isorama/harness';
import { Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { linesIn, newFolder, outputsIn, start, startCli, untilLines } from '../sweep.testkit';

const SLOW = { timeout: 120_000 };

const redisServer = which.sync('redis-server', { nothrow: true });
if (!redisServer) console.warn('Skipping the tests of the queue: redis-server is not installed.');

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** One that keeps nothing on disk, so that a restart loses every job. */
async function startRedis(port: number, ...more: string[]) {
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', ...more];
  const redis = start(redisServer!, args, newFolder());
  await redis.says('Ready to accept connections');
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** In an empty folder, since a job carries all that it needs. */
const startWorker = (url: string, ...more: string[]) =>
  startCli(['worker', '--queue', url, '--workers', '1', ...more], newFolder());

describe.skipIf(!redisServer)('on a queue', () => {
  test('each match counts once, though a worker, the sweep and Redis are all killed', async () => {
    const args = 'sweep duel --seeds 60 --vary teams.1.kit=kiter,brawler --out'.split(' ');
    const [local, queued] = [newFolder(), newFolder()];
    expect(await startCli([...args, local]).exited).toBe(0);

    const port = await freePort();
    const redis = await startRedis(port);
    const startSweep = () => startCli([...args, queued, '--queue', redis.url]);
    const client = new Redis(redis.url, { maxRetriesPerRequest: null }).on('error', () => {});
    onTestFinished(() => client.disconnect());
    const jobsIn = (list: string) => client.llen(`bull:isorama:${list}`);

    // With the worker held still, every job is waiting when Redis goes, and is lost.
    const doomed = startWorker(redis.url);
    await doomed.says('Taking matches');
    doomed.signal('SIGSTOP');
    const first = startSweep();
    await expect.poll(() => jobsIn('wait'), SLOW).toBe(120);
    await redis.kill();
    await first.says('Lost Redis');
    doomed.signal('SIGCONT');
    await startRedis(port);

    await untilLines(queued, 3);
    await Promise.all([doomed.kill(), first.kill()]);
    // Another worker takes over the dead one's jobs, and ends them all while no sweep listens.
    startWorker(redis.url);
    await expect.poll(async () => (await jobsIn('wait')) + (await jobsIn('active')), SLOW).toBe(0);

    const second = startSweep();
    expect(await second.exited, second.output).toBe(0);
    expect(outputsIn(queued)).toEqual(outputsIn(local));
  });

  test('scripts run only on a worker that allows them', async () => {
    const { url } = await startRedis(await freePort());
    const out = newFolder();
    const args = ['sweep', 'scout', '--seeds', '2', '--ticks', '200', '--out', out, '--queue', url];
    await startWorker(url).says('but none with bot scripts');
    const refused = startCli(args);
    expect(await refused.exited).toBe(1);
    expect(refused.output).toContain('no worker on the queue was started with --allow-scripts');
    expect(linesIn(out)).toEqual([]);

    await startWorker(url, '--allow-scripts').says('Taking matches');
    expect(await startCli(args).exited).toBe(0);
    const { hash } = JSON.parse(runCli('run scout --seed 2 --ticks 200 --json'.split(' ')).stdout);
    expect(linesIn(out)[1].hash).toBe(hash);
  });

  test('a refused job stops the sweep, which goes on with a worker that takes it', async () => {
    const { url } = await startRedis(await freePort());
    const args = ['sweep', 'survival', '--seeds', '2', '--ticks', '9', '--out', newFolder()];
    const refuse = () => Promise.reject(new Error('other rules'));
    const stale = new Worker('isorama', refuse, { connection: { url } });
    const refused = startCli([...args, '--queue', url]);
    expect(await refused.exited.finally(() => stale.close())).toBe(1);
    expect(refused.output).toContain('A worker refused a match: other rules');
    startWorker(url);
    expect(await startCli([...args, '--queue', url]).exited).toBe(0);
  });

  test('a Redis that cannot be used is named, and its password is not', async () => {
    const port = await freePort();
    const redis = await startRedis(port, '--requirepass', 'right');
    const attempt = () => runCli(['worker', '--queue', `redis://:hunter2@127.0.0.1:${port}`]);
    const opening = `isorama: Redis at redis://127.0.0.1:${port} cannot be used:`;
    expect(attempt()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${opening} WRONGPASS`),
    });
    await redis.kill();
    expect(attempt()).toMatchObject({
      status: 1,
      stderr: `${opening} connect ECONNREFUSED 127.0.0.1:${port}\n`,
    });
  });
});
