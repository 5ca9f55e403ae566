import { levelFromJson } from '@isorama/match';
import { playJob } from './job';

globalThis.play = (text) => {
  const { level, ...job } = JSON.parse(text);
  return JSON.stringify(playJob({ ...job, level: levelFromJson.parse(level) }));
};
