import type { Page } from 'playwright';
import { onScreen } from '../viewport/viewport.testkit';

export interface Sighting {
  tick: number;
  x: number;
  y: number;
  health: number;
}

/** Where each unit of a team was in the paused match, every few ticks up to `last`. */
export function tracksOf(page: Page, team: number, last: number): Promise<Sighting[][]> {
  return onScreen(
    page,
    async ({ editor }, wanted) => {
      const { session } = editor.play.match!;
      const tracks: Record<number, Sighting[]> = {};
      for (let tick = 0; tick <= wanted.last; tick += 5) {
        await session.seek(tick);
        const { count, id, team, x, y, health } = (await session.view()).frame.units;
        for (let i = 0; i < count; i++) {
          if (team[i] === wanted.team)
            (tracks[id[i]] ??= []).push({ tick, x: x[i], y: y[i], health: health[i] });
        }
      }
      return Object.values(tracks);
    },
    { team, last },
  );
}

export function showTick(page: Page, tick: number): Promise<void> {
  return onScreen(page, ({ editor }, wanted) => editor.play.match!.seek(wanted), tick);
}
