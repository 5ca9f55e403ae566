import * as scenes from '@isorama/scene';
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

const kit = { reset, ...scenes, ...render, frameWith, loadImage, files, mount, stage: mount() };
Object.assign(window, { kit });
export type Kit = typeof kit;
