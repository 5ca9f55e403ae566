import { Match } from '@isorama/match';
import { resolveConfig } from '@isorama/packs';
import { printTable } from '../measure';
import { levelOf } from '../scenarios';

const SEEDS = 100;
const LIMIT_TICKS = 3 * 3600;

export async function run(): Promise<void> {
  const level = await levelOf('duel');

  /** The share of mirrored duels that `better` wins, with each seed played from both sides. */
  function winShare(kit: string, better: string, worse: string): string {
    let wins = 0;
    for (let game = 0; game < 2 * SEEDS; game++) {
      const side = game % 2;
      const teams = { [side]: { kit, difficulty: better }, [1 - side]: { kit, difficulty: worse } };
      if (new Match({ level, seed: game >> 1, config: { teams } }).run(LIMIT_TICKS).winner === side)
        wins++;
    }
    return `${(100 * wins) / (2 * SEEDS)}%`;
  }

  printTable(
    Object.keys(resolveConfig().kits).map((kit) => ({
      Kit: kit,
      'Hard beats normal': winShare(kit, 'hard', 'normal'),
      'Normal beats easy': winShare(kit, 'normal', 'easy'),
    })),
  );
}
