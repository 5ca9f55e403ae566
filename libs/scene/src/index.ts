// Files and documents
export { memoryFiles, namesIn, type FileSource } from './project/files';
export { AUTOMAP_IMAGE, AUTOMAP_TILES } from './project/automap-tiles';
export { foldPath, relativePath, resolvePath, type Move } from './project/paths';
export { openScene, Project } from './project/project';
export { imageSize } from './project/image-size';
export { measureImage } from './project/images';
export { referencedFiles } from './project/references';
export { Document, type Change, type EditOptions } from './document/document';
export type { History, Step } from './document/history';
export { layerRef, objectRef, ROOT, summarize, tilesTouchedBy } from './document/ops';
export type { LayerRef, ObjectRef, Op, Ref, TileRef, Touched } from './document/ops';
export type { Transaction } from './document/transaction';
export { membersOf } from './format/records/properties';
export { LIMITS } from './format/limits';
export { changeBetween, checkTextSize, TextDocument, type TextChange } from './text/text-document';
export { findImport } from './compile/sources';

// What a Tiled file says
export { CHUNK_SIZE, regionOfCells, type Cells, type Chunk } from './model/cells';
export { cellNoise, weightedChoice } from './model/chance';
export { Region, type Run } from './model/region';
export { createMap, createMapLike, createTilesetData, tilesAlong } from './model/create';
export { sameValue } from './model/same-value';
export { embeddedBytes, isEmbedded } from './model/embedded-image';
export * from './model/gid';
export * from './model/tree';
export type * from './model/plane';
export type * from './model/types';

// The same, with tilesets, templates and instances resolved
export { TemplateDocument, TilesetDocument } from './scene/asset-documents';
export { referencesOf } from './scene/object-references';
export type { Problem } from './scene/problem';
export { propertiesOf, PropertySet, type SourcedProperty } from './scene/property-set';
export { describeResize, resizedSheetsOf, type ResizedSheet } from './scene/resized-sheet';
export { Scene, type LayerState, type SceneTileset } from './scene/scene';
export type { Draft, SceneObject } from './scene/scene-object';
export type { Picture, Tile, Tileset } from './scene/tileset';
export * from './geometry/grid';
export { createGround, type Ground } from './geometry/ground';
export { groundAnchor, objectAnchor, objectBox, objectOutline } from './geometry/objects';
export { outlineInTile, shapeSpaceOf, type ShapeSpace } from './geometry/shape-space';
export { formatPoints, parsePoints } from './furniture/notation';
export { furnitureOfTile } from './furniture/definition';
export type { FurnitureDefinition, PictureLayer, TileChoice } from './furniture/definition';
export { FRONT_Z_BIAS, layOutFurniture, resolveFurniture } from './furniture/layout';
export type { Furniture, FurniturePicture, Pose } from './furniture/layout';
export { MOVED_NODES } from './instances/moved-nodes';
export {
  expandInstance,
  isRemoved,
  overrideName,
  overridesOf,
  placementsOf,
  type Placement,
} from './instances/placements';

// Node types
export { formatConfig, parseConfig } from './nodes/config-text';
export {
  describeProperties,
  readProperties,
  type PropertyDescription,
} from '@isorama/sim-core/level';
export { NODE_TYPES, nodeTypeOf, type NodeType, type NodeTypeName } from './nodes/node-types';
export type { GameNodeType, GameTypes } from './nodes/game-types';
export {
  groupProperties,
  layerProperties,
  mapProperties,
  placeProperties,
} from './nodes/scene-properties';
export { startingViewOf } from './nodes/starting-view';
export { tiledClasses, withTiledClasses } from './nodes/tiled-classes';

// A project's own classes and rules
export { movedTo } from './settings/classes';
export type { ClassLibrary, ClassUse, TiledClass, TiledEnum } from './settings/classes';
export { findSettings } from './settings/find';
export { isSettingsFile, isTiledProject, PROJECT_FILE } from './settings/names';
export { ProjectDocument, VERDICTS } from './settings/project-file';
export type {
  ClassMapping,
  FloorRule,
  NavRule,
  ProjectData,
  Verdict,
} from './settings/project-file';
export type { Settings } from './settings/settings';
export { retargetTiledProject } from './settings/tiled-project-paths';

// Floors: see also `Scene.floors`
export type { FloorFault, SceneFloor, SceneFloors } from './floors/floors';
export { floorOfLayer, floorOfObject, floorsInPlay, liftOf, onFloor } from './floors/placed-floors';
export { stairsOf } from './floors/stairs';

// What blocks
export type { Cause } from './walls/draft-grid';
export { describeCause, explainTile, likenessesOf, thingsAt } from './walls/explain';
export { doubtsAbout, type Doubt } from './walls/doubts';
export { ownVerdictOf } from './walls/judge';
export { layerVerdict } from './walls/layer-rules';
export { describeRule } from './walls/project-rules';
export { describeThing, layersAround, type Thing } from './walls/thing';
export { compileGrid, findWalls, wallsOn, type FloorWalls, type Walls } from './walls/walls';

// From a scene to a match
export { compile, compileLevel, compileNodes, type CompileOptions } from './compile/compile';
export { LEVEL_LISTS } from './compile/compile';
export { readGame, readView, type ViewSource } from './compile/code';
export { isViewFile, VIEW_ASSET_EXTENSIONS } from './compile/sources';
export { checkableConfig } from './check/game';
export { checkScene, type CheckOptions } from './check/check';
export { Doorways } from './progress/doors';
export { Neighbours } from './progress/neighbours';
export { surveyScene, type SurveyOptions } from './progress/survey';

// Looks: the pictures of units and things
export { artOf, lookOfRole, type ArtFiles } from './looks/art-files';
export { lookUsesOf } from './looks/uses';
export * from './looks/directions';
export { findLook } from './looks/find';
export * from './looks/grid';
export { addClips, removeClip, titleOfClip, type ClipDraft } from './looks/labels';
export * from './looks/look';
export * from './looks/new-look';
export { fileOfLook, isFigure, statedLookOf, type PlacedTile } from './looks/names';
export * from './looks/replacements';

// Worlds: many scenes on one map
export { checkEntries, checkWorld } from './world/check';
export { compileFile, compileWorld } from './world/compile';
export * from './world/edits';
export { isWorldPath } from './world/format';
export * from './world/generate';
export { pictureBoundsOf, WorldDocument, type System } from './world/world';

// Scenery: what a match was drawn from
export { EditLog } from './scenery/edit-log';
export { portable, sceneryOf, scenerySchema, type Scenery } from './scenery/scenery';
export { projectOf, StagedScene } from './scenery/staged';

// Finding and replacing
export { keyOfTile } from './search/query';
export type { Query, Scope, Substitute, TileKey, Use } from './search/query';
export { findUses, replaceUses } from './search/search';
export { cellsWithTile } from './search/tile-uses';

// Tiled's automapping
export { automap, type AutomapOptions, type AutomapReport } from './automap/automap';
export { loadAutomapRules, retargetRuleList, RULES_FILE, rulesFileOf } from './automap/rule-list';
export type { AutomapRules } from './automap/rule-list';

// Edits. Each takes the transaction of a document's `edit`.
export { copyObjects, duplicateLayer, pasteObjects, type Clipboard } from './edits/copy';
export { defineFurniture } from './edits/define-furniture';
export { addInstance, makeLocal, selectionToScene } from './edits/instances';
export { draftObject, flipObject, rotateFurniture, type DraftOptions } from './edits/poses';
export { renameProperty, setOverride, setProperty } from './edits/properties';
export {
  isRenumbered,
  planResize,
  recordSheetSize,
  renumberTiles,
  type Renumbering,
} from './edits/renumber';
export { plainTextsOf, retarget } from './edits/retarget';
export { addLayer, addObject, resizeMap } from './edits/structure';
export { objectToTemplate } from './edits/templates';
export {
  addTile,
  addTileset,
  gidOfLike,
  removeTileset,
  useTile,
  useTileOrLike,
} from './edits/tilesets';
export type { SceneTransaction } from './edits/tilesets';
export { doorCellsOf, referencesOfNode } from './logic/compile';
export { freeLinkName, isLinkName, parseLinkName, type LinkName } from './logic/link-names';
export { linksOf, type SceneLink } from './logic/links';
export { addLink, setReference, unlink, unlinkFrom, type LinkEnds } from './edits/links';
export { findNodeProperty, type NodeProperty } from './node-paths/find';
export { namedNodesOf, setNodePath, valueFor } from './node-paths/set';
export { objectAt, splitKey } from './instances/object-at';
export type { PlacedObject } from './compile/objects';
export { referenceFieldsOf, writtenReferences } from './logic/written';
export { FixturePlan, isFixture, lookOfFixture, whenOn, type TileChange } from './logic/fixtures';
export { Referents } from './logic/referents';
export { terminalsOf } from './logic/terminals';
export * from './tileset-edits';
