import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { freePort, runCli } from '@isorama/harness';
import { Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { heist, WANDERERS, writeGame } from '../../matches/game.testkit';
import {
  OUT_OF_MEMORY,
  PATIENT,
  UNRULY,
  whenHealthIs,
  writeScene,
} from '../../matches/guard/unruly.testkit';
import { FIND_GOLD, writeMine } from '../../tune/mine.testkit';
import { linesIn, newFolder, outputsIn, start, startCli, untilLines } from '../sweep.testkit';

const SLOW = { timeout: 120_000 };

const redisServer = which.sync('redis-server', { nothrow: true });
if (!redisServer) console.warn('Skipping the tests of the queue: redis-server is not installed.');

/** One that keeps nothing on disk, so that a restart loses every job. */
async function startRedis(port: number, ...more: string[]) {
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', ...more];
  const redis = start(redisServer!, args, newFolder());
  await redis.says('Ready to accept connections');
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** In an empty folder, since Redis holds all that a job needs. */
const startWorker = (url: string, ...more: string[]) =>
  startCli(['worker', '--queue', url, '--workers', '1', ...more], newFolder());

function clientOf(url: string) {
  const client = new Redis(url, { maxRetriesPerRequest: null }).on('error', () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

test('a Redis that is too old is refused by both commands', async () => {
  // It answers as Redis 4 does, to as much as a client says at first.
  const info = '# Server\r\nredis_version:4.0.14\r\n';
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .on('data', (chunk) => {
        for (const [, name] of `${chunk}`.matchAll(/\*\d+\r\n\$\d+\r\n(\w+)/g)) {
          const isInfo = name.toLowerCase() === 'info';
          socket.write(
            isInfo ? `$${info.length}\r\n${info}\r\n` : `-ERR unknown command '${name}'\r\n`,
          );
        }
      }),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `redis://127.0.0.1:${(server.address() as AddressInfo).port}`;
  for (const args of [['worker'], ['sweep', 'duel', '--seeds', '1', '--out', newFolder()]]) {
    const refused = startCli([...args, '--queue', url]);
    expect([await refused.exited, refused.output]).toEqual([
      1,
      `isorama: Redis at ${url} cannot be used: it is version 4.0.14, and 5.0 or later is needed.\n`,
    ]);
  }
});

describe.skipIf(!redisServer)('on a queue', () => {
  test('each match counts once, though a worker, the sweep and Redis are all killed', async () => {
    const args = 'sweep duel --seeds 60 --vary teams.1.kit=kiter,brawler --out'.split(' ');
    const [local, queued] = [newFolder(), newFolder()];
    expect(await startCli([...args, local]).exited).toBe(0);

    const port = await freePort();
    const redis = await startRedis(port);
    const startSweep = () => startCli([...args, queued, '--queue', redis.url]);
    const client = clientOf(redis.url);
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

  test('a game needs --allow-scripts, and then plays and fails as it does here', async () => {
    const { url } = await startRedis(await freePort());
    const sweep = (scene, out, ...more) =>
      startCli(['sweep', scene, '--seeds', '4', '--ticks', '600', '--out', out, ...more]);
    const unruly = heist(`if (++count === 9 && Math.random() < 0.25) null.x;`, 'let count = 0;');
    const scenes = [WANDERERS, unruly].map((code) => writeGame(newFolder(), code));

    startWorker(url);
    const refused = sweep(scenes[0], newFolder(), '--queue', url);
    expect(await refused.exited).toBe(1);
    expect(refused.output).toMatch(/has a game’s code, and no worker .* --allow-scripts/);

    startWorker(url, '--allow-scripts');
    for (const [status, scene] of scenes.entries()) {
      const [local, queued] = [newFolder(), newFolder()];
      expect(await sweep(scene, local, '--workers', '2').exited).toBe(status);
      expect(await sweep(scene, queued, '--queue', url).exited).toBe(status);
      expect(outputsIn(queued)).toEqual(outputsIn(local));
      const { seed, hash } = linesIn(queued).find(({ error }) => !error);
      const alone = runCli(['run', scene, '--seed', `${seed}`, '--ticks', '600', '--json']);
      expect(JSON.parse(alone.stdout).hash).toBe(hash);
    }
  });

  test('a search plays each of its levels as on this machine, and leaves none behind', async () => {
    const { url } = await startRedis(await freePort());
    const args = ['tune', writeMine(newFolder()), ...FIND_GOLD, '--max-matches', '120', '--out'];
    const [local, queued] = [newFolder(), newFolder()];
    startWorker(url, '--allow-scripts');
    await Promise.all([
      startCli([...args, local]).exited,
      startCli([...args, queued, '--queue', url]).exited,
    ]);
    expect(
      new Set(linesIn(queued).map(({ params }) => JSON.stringify(params))).size,
    ).toBeGreaterThan(4);
    expect(linesIn(queued)).toEqual(linesIn(local));
    expect(await clientOf(url).keys('isorama:level:*')).toEqual([]);
  });

  test('the level is stored once, is put back if it is lost, and goes with the sweep', async () => {
    const { url } = await startRedis(await freePort());
    const client = clientOf(url);
    const out = newFolder();
    const scene = writeScene(newFolder(), { 'long.ts': `/* ${'long '.repeat(100_000)} */` });
    const sweep = startCli([
      'sweep',
      scene,
      '--seeds',
      '200',
      '--ticks',
      '0',
      '--out',
      out,
      '--queue',
      url,
    ]);
    await sweep.says('Waiting for a worker');
    const usedBytes = Number(/used_memory:(\d+)/.exec(await client.info('memory'))?.[1]);
    expect(usedBytes).toBeLessThan(10e6);
    const [key, ...others] = await client.keys('isorama:level:*');
    expect(others).toEqual([]);
    expect(await client.ttl(key)).toBeGreaterThan(0);

    sweep.signal('SIGSTOP');
    await client.del(key);
    startWorker(url, '--allow-scripts');
    await expect.poll(() => client.zcard('bull:isorama-scripts:failed'), SLOW).toBe(200);
    sweep.signal('SIGCONT');
    expect(await sweep.exited, sweep.output).toBe(0);
    expect(linesIn(out)).toHaveLength(200);
    expect(await client.exists(key)).toBe(0);
  });

  test('a worker outlives a match that aborts, and the lines are those of a local sweep', async () => {
    const { url } = await startRedis(await freePort());
    const scene = writeScene(newFolder(), { 'a.ts': whenHealthIs(1, UNRULY.abort) });
    const args = ['sweep', scene, '--seeds', '1', '--ticks', '9', '--vary', 'scouts.health=1,2'];
    const [local, queued] = [newFolder(), newFolder()];
    startWorker(url, '--allow-scripts');
    expect(await startCli([...args, '--out', queued, '--queue', url]).exited).toBe(1);
    expect(linesIn(queued).map(({ error }) => error)).toEqual([
      `a.ts: ${OUT_OF_MEMORY}`,
      undefined,
    ]);
    await startCli([...args, '--out', local]).exited;
    expect(outputsIn(queued)).toEqual(outputsIn(local));
  });

  test('a match that takes each worker down is given up, and the one beside it is not', async () => {
    const { url } = await startRedis(await freePort());
    const out = newFolder();
    const client = clientOf(url);
    const scene = writeScene(newFolder(), { 'a.ts': whenHealthIs(1, UNRULY.hang) });
    const options = ['--ticks', '9', '--vary', 'scouts.health=1,2', '--queue', url, ...PATIENT];
    const sweep = startCli(['sweep', scene, '--seeds', '1', '--out', out, ...options]);
    // How often the first job has been taken, and how often it has been begun alone.
    async function counts() {
      const [key = ''] = await client.keys('bull:isorama-scripts:*-0');
      return (await client.hmget(key, 'ats', 'progress')).map(Number);
    }
    for (const [index, alone] of [0, 0, 1, 2].entries()) {
      const worker = startWorker(url, '--allow-scripts');
      await expect.poll(counts, SLOW).toEqual([index + 1, alone]);
      await worker.kill();
    }
    startWorker(url, '--allow-scripts');
    expect(await sweep.exited).toBe(1);
    expect(linesIn(out).map(({ error }) => error)).toEqual([
      'Each worker that played the match died.',
      undefined,
    ]);
  });

  test('a worker that is stopped hands back its jobs', async () => {
    const { url } = await startRedis(await freePort());
    const client = clientOf(url);
    const jobsIn = (list: string) => client.llen(`bull:isorama-scripts:${list}`);
    const scene = writeScene(newFolder(), { 'a.ts': UNRULY.hang });
    startCli(['sweep', scene, '--seeds', '3', '--out', newFolder(), '--queue', url, ...PATIENT]);
    const worker = startWorker(url, '--allow-scripts');
    await expect.poll(() => jobsIn('active'), SLOW).toBe(2);
    expect(await worker.kill('SIGTERM')).toBe(143);
    expect([await jobsIn('active'), await jobsIn('wait')]).toEqual([0, 3]);
  });

  test.each([
    ['SIGSTOP', 'SIGTERM', 143],
    ['SIGKILL', 'SIGINT', 130],
  ] as const)('after Redis has had a %s, %s ends both commands', async (blow, signal, status) => {
    const redis = await startRedis(await freePort());
    const out = newFolder();
    const worker = startWorker(redis.url);
    const sweep = startCli([
      'sweep',
      'duel',
      '--seeds',
      '9999',
      '--out',
      out,
      '--queue',
      redis.url,
    ]);
    await untilLines(out, 1);
    redis.signal(blow);
    expect(await Promise.all([sweep.kill(signal), worker.kill(signal)])).toEqual([status, status]);
    expect(sweep.output).toContain(`Stopped after ${linesIn(out).length} of 9999`);
  });

  test('a worker on another database is not counted', async () => {
    const { url } = await startRedis(await freePort());
    await startWorker(url).says('Taking matches');
    const args = ['sweep', 'duel', '--seeds', '1', '--out', newFolder()];
    const sweep = startCli([...args, '--queue', `${url}/3`]);
    await sweep.says('Waiting for a worker');
    startWorker(`${url}/3`);
    expect(await sweep.exited).toBe(0);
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
