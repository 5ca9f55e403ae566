import { Bitmap } from '../sprites/bitmap';
import type { Texture } from '../sprites/texture';
import { MOST_HALVINGS } from './sprite-shader';

/** A texture that no picture has used for this many pictures leaves the GPU. */
const KEPT_PICTURES = 300;

/** The GPU's copies of textures, made when they are first drawn. */
export class GpuTextures {
  private readonly copies = new Map<
    Texture,
    { handle: WebGLTexture; version: number; usedAt: number }
  >();
  private pictures = 0;
  private readonly longestSide: number;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.longestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  }

  bind(texture: Texture, slot: number): void {
    const { gl } = this;
    let copy = this.copies.get(texture);
    if (!copy) {
      copy = { handle: gl.createTexture(), version: -1, usedAt: 0 };
      this.copies.set(texture, copy);
    }
    gl.activeTexture(gl.TEXTURE0 + slot);
    gl.bindTexture(gl.TEXTURE_2D, copy.handle);
    if (copy.version !== texture.version) this.upload(texture);
    copy.version = texture.version;
    copy.usedAt = this.pictures;
  }

  nextPicture(): void {
    if (++this.pictures % KEPT_PICTURES === 0) this.drop(this.pictures - KEPT_PICTURES);
  }

  drop(usedBefore = Infinity): void {
    for (const [texture, { handle, usedAt }] of this.copies) {
      if (usedAt >= usedBefore) continue;
      this.gl.deleteTexture(handle);
      this.copies.delete(texture);
    }
  }

  private upload(texture: Texture): void {
    const { gl } = this;
    const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
    const { width, height } = texture;
    const excess = Math.ceil(Math.log2(Math.max(width, height) / this.longestSide));
    const source =
      excess > 0 ? texture.region(0, 0, width, height).reduced(excess) : texture.source;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !(source instanceof Bitmap));
    if (source instanceof Bitmap) {
      const { buffer, byteOffset, byteLength } = source.pixels;
      const bytes = new Uint8Array(buffer, byteOffset, byteLength);
      gl.texImage2D(
        TEXTURE_2D,
        0,
        RGBA,
        source.width,
        source.height,
        0,
        RGBA,
        UNSIGNED_BYTE,
        bytes,
      );
    } else {
      gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, source);
    }
    const filter = texture.mipmapped ? gl.LINEAR_MIPMAP_NEAREST : gl.LINEAR;
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, MOST_HALVINGS);
    if (texture.mipmapped) gl.generateMipmap(TEXTURE_2D);
  }
}
