export * from './describe';
export * from './game';
export * from './level';
export * from './properties';
export * from './vocabulary';
