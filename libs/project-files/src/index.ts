export { unpackFiles } from './batched-reads';
export { ServerConnection } from './connection';
export * from './exported';
export {
  failedAs,
  fileSourceOf,
  imageLoaderOf,
  ProjectError,
  type FileContent,
  type ProjectFiles,
} from './project';
export * from './protocol';
