import { Style } from '../sprites/sprite-list';

/** How many textures one draw call can use. A software renderer samples them all for each pixel. */
export const TEXTURE_SLOTS = 4;
export const SPRITES_PER_ROW = 512;
/** Set beside a sprite's `Style` flags when it is sent to the GPU. */
export const MIPMAPPED = 128;
export const SLOT_SHIFT = 8;
/** Smaller copies than this would mix a tile with its neighbours in the sheet. */
export const MOST_HALVINGS = 3;

// Each vertex reads its sprite from a data texture. That uploads as little as instancing does,
// and is far quicker on software renderers, which treat every instance as a draw call.
export const VERTEX_SHADER = `#version 300 es
uniform highp usampler2D sprites;
uniform mat3x2 toDevice;
uniform vec2 deviceSize;
uniform vec2 textureSizes[${TEXTURE_SLOTS}];
uniform float opacity;

out vec2 texel;
flat out vec4 limits;
flat out vec4 tint;
flat out vec4 sampling;
flat out ivec2 slotAndSeam;

void main() {
  int sprite = gl_VertexID >> 2;
  ivec2 at = ivec2(sprite % ${SPRITES_PER_ROW} * 3, sprite / ${SPRITES_PER_ROW});
  uvec4 first = texelFetch(sprites, at, 0);
  uvec4 second = texelFetch(sprites, at + ivec2(1, 0), 0);
  uvec4 third = texelFetch(sprites, at + ivec2(2, 0), 0);
  vec2 origin = toDevice * vec3(uintBitsToFloat(first.xy), 1);
  vec2 across = toDevice * vec3(uintBitsToFloat(first.zw), 0);
  vec2 down = toDevice * vec3(uintBitsToFloat(second.xy), 0);
  vec2 source = vec2(second.zw);
  vec2 size = vec2(third.xy);
  int style = int(third.w);
  int slot = style >> ${SLOT_SHIFT};

  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  if ((style & ${Style.triangle}) != 0 && (gl_VertexID & 3) == 3) corner.x = 0.;
  bool unscaled = distance(vec4(across, down), vec4(size.x, 0, 0, size.y)) < .001;
  bool crisp = (style & ${Style.crisp}) != 0;
  if (unscaled || crisp) origin = floor(origin + .5);
  vec2 position = (origin + across * corner.x + down * corner.y) / deviceSize;
  gl_Position = vec4(position.x * 2. - 1., 1. - position.y * 2., 0, 1);

  float zoom = length(toDevice[0]);
  bool blurs = (style & ${Style.smooth}) != 0;
  float density = min(size.x / length(across), size.y / length(down));
  if (!blurs && !crisp) density = min(density, 1. / zoom);
  float level = (style & ${MIPMAPPED}) == 0
    ? 0.
    : clamp(floor(log2(density) + .25), 0., ${MOST_HALVINGS}.);
  vec2 inset = min(vec2(exp2(level)), size) / 2.;
  float sharpness = blurs ? 1. : max(1., crisp ? 1. / density : zoom);
  vec4 color = vec4(uvec4(third.z) >> uvec4(0, 8, 16, 24) & 255u) / 255.;

  texel = source + size * corner;
  limits = vec4(source + inset, source + size - inset);
  tint = vec4(color.rgb, 1) * color.a * opacity;
  sampling = vec4(1. / textureSizes[slot], level, sharpness);
  slotAndSeam = ivec2(slot, zoom == 1. ? 0 : style & ${Style.seamless});
}`;

const readSlot = (_: unknown, slot: number) =>
  `case ${slot}: return textureLod(pictures[${slot}], at * sampling.xy, level);`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D pictures[${TEXTURE_SLOTS}];

in vec2 texel;
flat in vec4 limits;
flat in vec4 tint;
flat in vec4 sampling;
flat in ivec2 slotAndSeam;
out vec4 result;

vec4 read(vec2 at, float level) {
  switch (slotAndSeam.x) {
    ${Array.from({ length: TEXTURE_SLOTS }, readSlot).join('\n    ')}
  }
  return vec4(0);
}

void main() {
  vec2 seam = floor(texel + .5);
  vec2 at = seam + clamp((texel - seam) * sampling.w, -.5, .5);
  vec4 color = read(clamp(at, limits.xy, limits.zw), sampling.z);
  if (slotAndSeam.y != 0 && color.a > 0. && color.a < 1.) {
    vec2 margin = vec2(exp2(sampling.z) / 2. - .5);
    vec4 own = read(clamp(floor(texel) + .5, limits.xy - margin, limits.zw + margin), 0.);
    if (own.a > color.a) color = color.a < .125 ? own : color * (own.a / color.a);
  }
  result = color * tint;
}`;
