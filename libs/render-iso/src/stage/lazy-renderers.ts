import type { ExcaliburGraphicsContext } from 'excalibur';

/**
 * Excalibur compiles its shaders for images and shapes as soon as a context is made, though a map
 * needs none of them. With these hooks, each waits until something is drawn with it.
 */
export const LAZY_RENDERERS = {
  onGraphicsPreInitialize(context: ExcaliburGraphicsContext): void {
    context.register = (renderer) => context.lazyRegister(renderer.type, () => renderer);
  },
  onGraphicsPostInitialize(context: ExcaliburGraphicsContext): void {
    Reflect.deleteProperty(context, 'register');
  },
};
