import { Mountain } from 'lucide-react';
import type { TilesetMode } from '../mode';
import { TerrainInspector } from './terrain-inspector';
import { TerrainShelf } from './terrain-shelf';
import { TerrainView } from './terrain-view';
import './terrain.css';

export const terrainMode: TilesetMode = {
  id: 'terrain',
  title: 'Terrain',
  icon: Mountain,
  View: TerrainView,
  Inspector: TerrainInspector,
  Shelf: TerrainShelf,
};
