// Reading what people type, and wording what is wrong with it.
export * from './spelling';
export * from './typed-text';
