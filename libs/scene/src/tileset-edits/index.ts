export { addingImages, collectionData, planRemoval, type LooseImage } from './collections';
export { extractedData, renamingTileset, useTilesetFile } from './identity';
export { planRecut, type Cut, type Recut } from './recut';
export { polygonThrough, setShapes, setTilesetGrid, type ShapeDraft } from './shapes';
export * from './wang-sets';
