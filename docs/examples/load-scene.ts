import { DisplayMode, Engine } from 'excalibur';
import { loadScene } from 'isorama/render-iso';
import { addWalker } from './walker';

const engine = new Engine({ displayMode: DisplayMode.FillScreen, antialiasing: false });
await engine.start();

const map = await loadScene(engine.currentScene, 'scenes/arena.tmj');
map.sort(addWalker(engine, map));
