import { playJob } from '@isorama/match/playtest';
import { expose } from 'comlink';

expose(playJob);
