import { addLayer, addObject, draftObject } from '@isorama/scene';
import { expect, test } from 'vitest';
import { blankHand } from '../gestures.testkit';

async function onGrass() {
  return (await blankHand({ width: 7, height: 5 })).terrain('grass').press('F').click([0, 0]);
}

test('the probe shows the path between two clicks, and follows the edits that come after', async () => {
  const hand = await onGrass();
  const verdict = () => hand.box.preview().marks?.find((mark) => mark.kind === 'text')?.text;
  hand.press('M').click([0, 0]).click([6, 0]);
  expect(verdict()).toBe('6 cells');
  hand.press('Digit3').click([3, 0]);
  expect(verdict()).toBe('6.83 cells');
  hand.press('B', 'E').drag([
    [3, 1],
    [3, 4],
  ]);
  expect(verdict()).toBe('No way through');
  hand.click([6, 0]);
  expect(verdict()).toBe('The goal is solid');
  hand.press('M', 'Escape');
  expect(verdict()).toBeUndefined();
});

test('the probe names the door that bars the way', async () => {
  const hand = (await onGrass()).press('B', 'E').drag([
    [3, 0],
    [3, 4],
  ]);
  const { scene } = hand.box;
  const addDoor = (y, properties = []) =>
    scene.edit('Add a door', (tx) => {
      const door = draftObject(scene, { class: 'Door', at: { x: 3.5, y: y + 0.5 } });
      addObject(tx, addLayer(tx, 'objectgroup'), { ...door, name: 'Gate', properties });
    });
  const verdict = () => hand.box.preview().marks?.find((mark) => mark.kind === 'text')?.text;
  addDoor(0);
  hand.press('M').click([0, 0]).click([6, 0]);
  expect(verdict()).toMatch(/^Door "Gate".* bars the way$/);
  addDoor(1, [{ name: 'open', type: 'bool', value: true }]);
  expect(verdict()).toBe('6.83 cells');
});

test('the dummy faces the way it is dragged, sits in a seat, and is no part of the scene', async () => {
  const hand = await onGrass();
  const dummy = () => hand.box.preview().ghosts?.figures?.[0];
  const { steps } = hand.press('Digit3', 'Z').click([3, 2]);
  hand.press('U').drag([[0, 0], { x: 2.25, y: 0.5 }]);
  expect(dummy()).toMatchObject({ x: 2.25, y: 0.5, pose: 'idle', facing: 0 });
  hand.drag([[0, 0], { x: 3.2, y: 2.9 }]);
  expect(dummy()).toMatchObject({ x: 3.5, y: 2.5, pose: 'sit', facing: 4 });
  hand.click([3, 2], { ctrl: true });
  expect(dummy()?.pose).toBe('idle');
  expect(hand.steps).toEqual(steps);
});
