import { decide, type CommanderJob } from '@isorama/bot-ai';

addEventListener('message', ({ data }: MessageEvent<CommanderJob>) => postMessage(decide(data)));
