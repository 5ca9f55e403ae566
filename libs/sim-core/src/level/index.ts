export * from './level';
export * from './properties';
export * from './vocabulary';
