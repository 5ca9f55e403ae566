export { mergeXml } from './merge';
export { parseXml } from './parse';
