/** The editor's folders, lowest first. Each may import only those before it. */
const EDITOR_FOLDERS = `
  model storage workspace geometry files toolbox classes game code
  nodes automap tiles tools floors viewport wiring workbench walls looks
  play progress playtest tuning machines problems inspector tileset find galaxy
  scene-tree tile-dock file-dock output history export help scene-view shell
`
  .trim()
  .split(/\s+/);

const EDITOR = '^apps/editor/src/';

export default {
  forbidden: [
    {
      name: 'no-cycles',
      comment: 'Move what both files need into a file of its own.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    ...EDITOR_FOLDERS.map((folder, index) => ({
      name: 'editor-folder-order',
      severity: 'error',
      from: { path: `${EDITOR}${folder}/` },
      to: { path: EDITOR, pathNot: `${EDITOR}(${EDITOR_FOLDERS.slice(0, index + 1).join('|')})/` },
    })),
  ],
  options: {
    includeOnly: '^(apps|libs|tools)/[^/]+/src/',
    exclude: '\\.(test|e2e|testkit|stories)\\.|/frozen/',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
