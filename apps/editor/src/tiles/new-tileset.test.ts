import { expect, test } from 'vitest';
import { blankHand } from '../tools/gestures.testkit';
import { createSheet, guessCutting } from './new-tileset';

const [IMAGE, SIZE] = ['art/decks.png', { width: 652, height: 134 }];

test('a new tileset is saved beside its image, and its first tile is ready to paint', async () => {
  const hand = await blankHand({}, []);
  const cutting = { ...guessCutting(hand.scene.map, SIZE), margin: 2, spacing: 2 };
  await createSheet(hand.box.editor, 'Pont supérieur', IMAGE, SIZE, cutting);
  const saved = JSON.parse(hand.files.text('art/Pont supérieur.tsj'));
  expect(saved).toMatchObject({ image: 'decks.png', columns: 5, tilecount: 10 });
  expect(hand.scene.tile(hand.click([0, 0]).layer.cells.get(0, 0))?.image).toMatchObject({
    x: 2,
    y: 2,
  });
});

test.each([
  ['DECKS', {}, 'art/DECKS.tsj already exists.'],
  [' ', {}, 'Type a name for the file.'],
  ['../../out', {}, 'It must be inside the project.'],
  ['big', { tileWidth: 700 }, 'No whole tile fits in the image.'],
])('the name "%s" with %j is refused, and nothing is written', async (name, change, message) => {
  const { box, scene, files } = await blankHand({}, []);
  const before = files.contents.size;
  const cutting = { ...guessCutting(scene.map, SIZE), ...change };
  await expect(createSheet(box.editor, name, IMAGE, SIZE, cutting)).rejects.toThrow(message);
  expect([files.contents.size, scene.tilesets.length]).toEqual([before, 0]);
});
