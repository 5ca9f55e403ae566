import {
  ExcaliburGraphicsContextWebGL,
  type ExcaliburGraphicsContext,
  type RendererPlugin,
  type Shader,
} from 'excalibur';
import { Field, SPRITE_WORDS, type SpriteList } from '../sprites/sprite-list';
import type { Texture } from '../sprites/texture';
import { GpuTextures } from './gpu-textures';
import {
  FRAGMENT_SHADER,
  MIPMAPPED,
  SLOT_SHIFT,
  SPRITES_PER_ROW,
  TEXTURE_SLOTS,
  VERTEX_SHADER,
} from './sprite-shader';
import { asFlag } from './versions';

const TYPE = 'isorama.sprites';
const ROW_TEXELS = (SPRITES_PER_ROW * SPRITE_WORDS) / 4;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

/** Draws the sprites at places `from` to `to` of a list's order, under the context's transform. */
export function drawSprites(
  context: ExcaliburGraphicsContext,
  list: SpriteList,
  from = 0,
  to = list.count,
): void {
  if (!(context instanceof ExcaliburGraphicsContextWebGL)) {
    throw new Error('Isorama draws with WebGL 2, which this browser has switched off or lacks.');
  }
  if (!context.get(TYPE)) context.register(new SpritePlugin());
  if (from < to) context.draw<SpritePlugin>(TYPE, list, from, to);
}

/** Neighbours in the order whose textures fit the slots together. It ends where the next starts. */
interface Batch {
  start: number;
  textures: Texture[];
}

class SpritePlugin implements RendererPlugin {
  readonly type = TYPE;
  readonly hasPendingDraws = asFlag(false);
  priority = 0;
  private gpu?: SpriteGpu;

  initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void {
    this.gpu = new SpriteGpu(gl, context);
  }

  draw(list: SpriteList, from: number, to: number): void {
    this.gpu?.draw(list, from, to);
  }

  flush(): void {
    // A list is a batch already, so `draw` leaves nothing waiting.
  }

  dispose(): void {
    this.gpu?.dispose();
  }
}

class SpriteGpu {
  private readonly shader: Shader;
  private readonly textures: GpuTextures;
  private readonly vertices: WebGLVertexArrayObject;
  private readonly indexes: WebGLBuffer;
  private readonly data: WebGLTexture;
  private readonly uniforms: Record<string, WebGLUniformLocation | null>;
  private readonly sizes = new Float32Array(TEXTURE_SLOTS * 2);
  private packed = new Uint32Array(0);
  private batches: Batch[] = [];
  private sent?: { list: SpriteList; edition: number };

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly context: ExcaliburGraphicsContextWebGL,
  ) {
    this.shader = context.createShader({
      vertexSource: VERTEX_SHADER,
      fragmentSource: FRAGMENT_SHADER,
    });
    const names = ['sprites', 'pictures', 'toDevice', 'deviceSize', 'textureSizes', 'opacity'];
    this.uniforms = Object.fromEntries(
      names.map((name) => [name, gl.getUniformLocation(this.shader.program, name)]),
    );
    this.shader.use();
    gl.uniform1i(this.uniforms.sprites, TEXTURE_SLOTS);
    gl.uniform1iv(this.uniforms.pictures, [...Array(TEXTURE_SLOTS).keys()]);
    this.textures = new GpuTextures(gl);
    this.vertices = gl.createVertexArray();
    this.indexes = gl.createBuffer();
    this.data = gl.createTexture();
  }

  draw(list: SpriteList, from: number, to: number): void {
    const { gl, sizes } = this;
    this.shader.use();
    gl.bindVertexArray(this.vertices);
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
    gl.bindTexture(gl.TEXTURE_2D, this.data);
    if (this.sent?.list !== list || this.sent.edition !== list.edition) this.send(list);
    this.setTransform(list);

    this.batches.forEach(({ start, textures }, index) => {
      const first = Math.max(from, start);
      const end = Math.min(to, this.batches[index + 1]?.start ?? to);
      if (first >= end) return;
      // Every slot is bound, as one left holding Excalibur's render target would void the call.
      for (let slot = 0; slot < (first === from ? TEXTURE_SLOTS : textures.length); slot++) {
        const texture = textures[slot] ?? textures[0];
        this.textures.bind(texture, slot);
        sizes[slot * 2] = texture.width;
        sizes[slot * 2 + 1] = texture.height;
      }
      gl.uniform2fv(this.uniforms.textureSizes, sizes);
      gl.drawElements(gl.TRIANGLES, (end - first) * 6, gl.UNSIGNED_INT, first * 6 * 4);
    });

    // Excalibur's own shaders cannot have a texture of integers in any of their slots.
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindVertexArray(null);
  }

  dispose(): void {
    this.textures.drop();
    this.shader.dispose();
    this.gl.deleteVertexArray(this.vertices);
    this.gl.deleteBuffer(this.indexes);
    this.gl.deleteTexture(this.data);
  }

  private setTransform({ originX, originY }: SpriteList): void {
    const { gl, context, uniforms } = this;
    const [a, b, c, d, e, f] = context.getTransform().data;
    const ratioX = (context.ortho.data[0] * context.width) / 2;
    const ratioY = (-context.ortho.data[5] * context.height) / 2;
    // The world's origin goes on a whole pixel, so a pan moves the picture without resampling it.
    const x = (a * originX + c * originY) * ratioX + Math.round(e * ratioX);
    const y = (b * originX + d * originY) * ratioY + Math.round(f * ratioY);
    const matrix = [a * ratioX, b * ratioY, c * ratioX, d * ratioY, x, y];
    gl.uniformMatrix3x2fv(uniforms.toDevice, false, matrix);
    gl.uniform2f(uniforms.deviceSize, context.width, context.height);
    gl.uniform1f(uniforms.opacity, context.opacity);
  }

  /** Uploads the sprites in their order, each marked with the slot of its texture. */
  private send(list: SpriteList): void {
    const { gl } = this;
    const rows = Math.ceil(list.count / SPRITES_PER_ROW);
    if (rows * ROW_TEXELS * 4 > this.packed.length) this.reserve(2 ** Math.ceil(Math.log2(rows)));
    this.batches = pack(list, this.packed);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const { TEXTURE_2D, RGBA_INTEGER, UNSIGNED_INT } = gl;
    gl.texSubImage2D(
      TEXTURE_2D,
      0,
      0,
      0,
      ROW_TEXELS,
      rows,
      RGBA_INTEGER,
      UNSIGNED_INT,
      this.packed,
    );
    this.sent = { list, edition: list.edition };
    this.textures.nextPicture();
  }

  private reserve(rows: number): void {
    const { gl } = this;
    const { TEXTURE_2D, RGBA32UI, RGBA_INTEGER, UNSIGNED_INT } = gl;
    this.packed = new Uint32Array(rows * ROW_TEXELS * 4);
    gl.texImage2D(TEXTURE_2D, 0, RGBA32UI, ROW_TEXELS, rows, 0, RGBA_INTEGER, UNSIGNED_INT, null);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    const corners = new Uint32Array(rows * SPRITES_PER_ROW * 6);
    for (let i = 0; i < corners.length; i++) corners[i] = ((i / 6) << 2) + QUAD_CORNERS[i % 6];
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indexes);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, corners, gl.STATIC_DRAW);
  }
}

function pack({ count, order, words, textures }: SpriteList, packed: Uint32Array): Batch[] {
  let slots: Texture[] = [];
  const batches = [{ start: 0, textures: slots }];
  let current: Texture | undefined;
  let mark = 0;
  for (let i = 0; i < count; i++) {
    const texture = textures[order[i]];
    if (texture !== current) {
      current = texture;
      let slot = slots.indexOf(texture);
      if (slot < 0) {
        if (slots.length === TEXTURE_SLOTS) batches.push({ start: i, textures: (slots = []) });
        slot = slots.push(texture) - 1;
      }
      mark = (slot << SLOT_SHIFT) | (texture.mipmapped ? MIPMAPPED : 0);
    }
    const from = order[i] * SPRITE_WORDS;
    const to = i * SPRITE_WORDS;
    for (let word = 0; word < SPRITE_WORDS; word++) packed[to + word] = words[from + word];
    packed[to + Field.style] |= mark;
  }
  return batches;
}
