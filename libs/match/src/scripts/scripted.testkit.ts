import { levelOf, unit } from '../../../packs/src/arena.testkit';
import { Match } from '../match';

export const WALKER = `export default function* (bot) { for (;;) yield* bot.step(); }`;

/** An open field with a scout for each script, in a row. Their ids count from 1. */
export const scriptedLevel = (scripts) =>
  levelOf({
    scripts,
    units: Object.keys(scripts).map((script, index) => ({
      ...unit('scout', 550 + 500 * index, 550, { script }),
      name: `Bot ${index + 1}`,
    })),
  });

/** Plays `bots/a.ts` beside a bot that only walks, and gives the log's lines. */
export function playSource(source, { ticks = 5, seed = 1 } = {}) {
  const lines = [];
  const errors = [];
  const level = scriptedLevel({ 'bots/a.ts': source, 'walker.ts': WALKER });
  const onScriptLog = ({ level, text }) => (level === 'error' ? errors : lines).push(text);
  const match = new Match({ level, seed }, { onScriptLog });
  match.run(ticks);
  return { match, lines, errors };
}
