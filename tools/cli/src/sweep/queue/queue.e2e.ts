import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { runCli } from '@isorama/harness';
import { Redis } from 'ioredis';
import { describe, expect, test } from 'vitest';
import which from 'which';
import { linesIn, newFolder, outputsIn, start, startCli, untilLines } from '../sweep.testkit';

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
    const [first, doomed] = [startSweep(), startWorker(redis.url)];
    await untilLines(queued, 3);
    await doomed.kill();
    const held = linesIn(queued).length;
    const worker = startWorker(redis.url);
    // Lines come in order, so these need the jobs that the dead worker held.
    await untilLines(queued, held + 8);
    await first.kill();

    // With the worker held still, the next sweep has jobs waiting when Redis goes.
    worker.signal('SIGSTOP');
    const client = new Redis(redis.url);
    await client.flushall();
    const second = startSweep();
    await expect.poll(() => client.llen('bull:isorama:wait')).toBeGreaterThan(0);
    client.disconnect();
    await redis.kill();
    await second.says('Lost Redis');
    worker.signal('SIGCONT');
    await startRedis(port);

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
