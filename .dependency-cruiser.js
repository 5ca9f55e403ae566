export default {
  forbidden: [
    {
      name: 'no-cycles',
      comment: 'Move what both files need into a file of its own.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: '^(apps|libs|tools)/[^/]+/src/',
    exclude: '\\.(test|e2e|testkit|stories)\\.|/frozen/',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
