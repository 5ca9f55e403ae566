import { playJob } from '@isorama/playtest';
import { expose } from 'comlink';

expose(playJob);
