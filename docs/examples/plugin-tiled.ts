import { TiledResource } from '@excaliburjs/plugin-tiled';
import { DisplayMode, Engine } from 'excalibur';
import { bridgeTiled } from 'isorama/render-iso';
import { addWalker } from './walker';

const engine = new Engine({ displayMode: DisplayMode.FillScreen, antialiasing: false });
await engine.start();

const resource = new TiledResource('scenes/arena.tmj');
const bridge = await bridgeTiled(resource);
await resource.load();
bridge.addToScene(engine.currentScene);
bridge.sort(addWalker(engine, bridge));
