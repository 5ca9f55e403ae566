import { basename } from 'pathe';

export const PROJECT_FILE = 'isorama.json';

export const isProjectFile = (path: string) => basename(path).toLowerCase() === PROJECT_FILE;

export const isTiledProject = (path: string) => /\.tiled-project$/i.test(path);

export const isSettingsFile = (path: string) => isProjectFile(path) || isTiledProject(path);
