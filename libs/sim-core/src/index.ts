export { InputError } from './input-error';
export * from './level';
export * from './view/frame';
