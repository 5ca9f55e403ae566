import * as scenes from '@isorama/scene';
import { Scene as GameScene } from 'excalibur';
import * as render from '../index';
import { frameWith } from '../match/frames.testkit';

// The page that stage.e2e.ts drives.

const read = async (path: string) => {
  const response = await fetch(path);
  if (!response.ok) throw new Error('there is no such file');
  return response;
};
const loadImage = async (path: string) => (await read(path)).blob();
const files = {
  list: async () => [],
  read: async (path: string) => new Uint8Array(await (await read(path)).arrayBuffer()),
};

function mount(width = innerWidth, height = innerHeight) {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `position:relative;width:${width}px;height:${height}px`;
  return new render.Stage(element, { background: '#000000' });
}

/** A new stage for the next test, in the same page, since a page is slow to start. */
function reset(): void {
  kit.stage.dispose();
  document.body.replaceChildren();
  kit.stage = mount();
}

/** What a match does to a stage: an Excalibur scene draws it, on an engine of its own. */
const guest = {
  open(entity) {
    const scene = new GameScene();
    scene.add(entity);
    return { scene, close() {} };
  },
  isAnimated: false,
  onFailure: reportError,
};

const kit = {
  reset,
  guest,
  ...scenes,
  ...render,
  frameWith,
  loadImage,
  files,
  mount,
  stage: mount(),
};
Object.assign(window, { kit });
export type Kit = typeof kit;
