// What draws a picture with no browser. Nothing here may import Excalibur.
export { filesOfArt } from './art';
export { Composition } from './composition';
export { ImageStore } from './image-store';
export { pictureBounds } from './map/picture-bounds';
export { teamColor } from './match/colors';
export { drawStill } from './pictures/still';
export type { Imaging } from './sprites/texture';
export { viewOf } from './sprites/views';
