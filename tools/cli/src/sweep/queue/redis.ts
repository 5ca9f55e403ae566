import { InputError } from '@isorama/sim-core/error';
import { Redis } from 'ioredis';

const RETRY_MS = 500;
/** BullMQ needs streams. */
const LEAST_MAJOR_VERSION = 5;

/** The address without its password, for messages. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed?.host || !/^rediss?:$/.test(parsed.protocol))
    throw new InputError('--queue must be a Redis URL, such as redis://localhost:6379.');
  return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
}

/** @throws InputError unless Redis answers now, and is new enough. Once it has, an outage is waited out. */
export async function checkRedis(url: string): Promise<void> {
  const address = addressOf(url);
  const redis = new Redis(url, { retryStrategy: () => null, commandTimeout: 10_000 });
  let cause: Error | undefined;
  redis.on('error', (error) => (cause ??= error));
  try {
    const version = /^redis_version:(\S+)/m.exec(await redis.info())?.[1];
    if (cause) throw cause;
    if (version && parseInt(version) < LEAST_MAJOR_VERSION)
      throw new Error(`it is version ${version}, and ${LEAST_MAJOR_VERSION}.0 or later is needed.`);
  } catch (error) {
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    throw new InputError(`Redis at ${address} cannot be used: ${message || code}`);
  } finally {
    redis.disconnect();
  }
}

/** A connection that comes back by itself, and says when it goes and returns. */
export function connect(url: string, say: (text: string) => void): Redis {
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  let isLost = false;
  redis.on('error', () => {});
  redis.on('reconnecting', () => {
    if (!isLost) say(`Lost Redis at ${addressOf(url)}. Waiting for it.`);
    isLost = true;
  });
  redis.on('ready', () => {
    if (isLost) say('Redis is back.');
    isLost = false;
  });
  return redis;
}
