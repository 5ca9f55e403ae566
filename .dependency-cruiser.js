export default {
  forbidden: [
    {
      name: 'no-cycles',
      comment: 'Files that import each other run in an order that nobody chose.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    includeOnly: '^(apps|libs|tools)/[^/]+/src/',
    exclude: '\\.(test|e2e|testkit|stories)\\.|/frozen/',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
