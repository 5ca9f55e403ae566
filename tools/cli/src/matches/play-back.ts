import { playReplay, ReplayDiffers } from '@isorama/match';

/** How a replay ended when it was played again, or why only its film can be had. */
export type Playback = { ticks: number; hash: string } | { differences: string[] };

export function playBack(...given: Parameters<typeof playReplay>): Playback {
  try {
    const { ticks, hash } = playReplay(...given).result();
    return { ticks, hash };
  } catch (error) {
    if (!(error instanceof ReplayDiffers)) throw error;
    return { differences: error.differences };
  }
}
