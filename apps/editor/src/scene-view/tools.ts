import { platformTool } from '../floors/platform-tool';
import { stairsTool } from '../floors/stairs-tool';
import type { Tools } from '../toolbox/toolbox';
import { areaTool, sameTileTool, wandTool } from '../tools/areas/selecting';
import { stampTool } from '../tools/areas/stamp-tool';
import { boxTool } from '../tools/objects/draw-box';
import { polygonTool } from '../tools/objects/draw-polygon';
import { moveTool } from '../tools/objects/move';
import { placeTool } from '../tools/objects/place';
import { rotateTool } from '../tools/objects/rotate';
import { scaleTool } from '../tools/objects/scale';
import { selectTool } from '../tools/objects/select';
import { brushTool, eraserTool } from '../tools/painting/brush';
import { fillTool } from '../tools/painting/fill';
import { pickerTool } from '../tools/painting/picker';
import { lineTool, rectangleTool } from '../tools/painting/shapes';
import { dummyTool } from '../tools/probes/dummy';
import { probeTool } from '../tools/probes/path-probe';
import { wallTool } from '../tools/probes/wall-probe';
import { connectTool } from '../wiring/tools/connect';
import { pickTool } from '../wiring/tools/pick';

export const TOOLS: Tools = {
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
