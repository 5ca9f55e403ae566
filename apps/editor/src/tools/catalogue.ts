import { areaTool, sameTileTool, wandTool } from '../areas/selecting';
import { stampTool } from '../areas/stamp-tool';
import { platformTool } from '../floors/platform-tool';
import { stairsTool } from '../floors/stairs-tool';
import { connectTool } from '../wiring/tools/connect';
import { pickTool } from '../wiring/tools/pick';
import { boxTool } from './objects/draw-box';
import { polygonTool } from './objects/draw-polygon';
import { moveTool } from './objects/move';
import { placeTool } from './objects/place';
import { rotateTool } from './objects/rotate';
import { scaleTool } from './objects/scale';
import { selectTool } from './objects/select';
import { brushTool, eraserTool } from './painting/brush';
import { fillTool } from './painting/fill';
import { pickerTool } from './painting/picker';
import { lineTool, rectangleTool } from './painting/shapes';
import { dummyTool } from './probes/dummy';
import { probeTool } from './probes/path-probe';
import { wallTool } from './probes/wall-probe';
import type { ToolName } from './settings';
import type { Tool } from './tool';

export const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  move: moveTool,
  rotate: rotateTool,
  scale: scaleTool,
  place: placeTool,
  box: boxTool,
  polygon: polygonTool,
  connect: connectTool,
  pick: pickTool,
  brush: brushTool,
  line: lineTool,
  rectangle: rectangleTool,
  fill: fillTool,
  eraser: eraserTool,
  picker: pickerTool,
  stamp: stampTool,
  area: areaTool,
  wand: wandTool,
  same: sameTileTool,
  platform: platformTool,
  stairs: stairsTool,
  walls: wallTool,
  probe: probeTool,
  dummy: dummyTool,
};
