import { library } from '#script-libraries';
import * as definers from '@isorama/game/define';
import { noSuchImport } from './globals';

/** What a game and its view can both import with nothing installed. @throws for any other name. */
export function supplyByName(name: string, subject: string): unknown {
  if (name === 'xstate' || name === 'zod') return library(name);
  if (name === 'isorama/game') return { ...definers, z: library('zod').z };
  throw noSuchImport(
    name,
    `${subject} can import isorama/game, xstate and zod with nothing installed.`,
  );
}
