import type { Match } from '@isorama/match';
import type { Level } from '@isorama/packs';
import { entityFor, type MapEntity, type OpenedScene } from '@isorama/render-iso/in-engine';
import { artOf, compile, lookUsesOf, type Scene } from '@isorama/scene';

/** One scene of a game, ready to be played as often as is wanted. */
export interface Chapter {
  document: Scene;
  level: Level;
  entity: MapEntity;
}

export async function openChapter(opened: OpenedScene): Promise<Chapter> {
  const { document } = opened;
  const level = await compile(document, { warn: ({ message }) => console.warn(message) });
  return { document, level, entity: entityFor(opened) };
}

/** Waits for the scene's images, and for the looks that its match may show. */
export async function loadArt({ document, entity }: Chapter, { game }: Match): Promise<void> {
  const { composition } = entity;
  const [{ builtIn }, uses] = await Promise.all([
    artOf(document, game?.description),
    lookUsesOf(document, game?.description),
  ]);
  const looks = [...builtIn, ...uses.flatMap(({ look, isGuess }) => (isGuess ? [] : look))];
  // A look's images are known only once its tileset has come.
  for (let version; version !== composition.images.version;) {
    version = composition.images.version;
    composition.sceneView?.preload();
    for (const look of looks) composition.looks.get(look);
    await composition.images.settled();
  }
}
