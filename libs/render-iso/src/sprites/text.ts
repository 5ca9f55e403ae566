import type { Size, TextData } from '@isorama/scene';
import { channelsOf, parseColor } from './color';
import { contextOf, Texture, wholeOf, type Imaging, type Region } from './texture';

const LONGEST_SIDE = 4096;

function cssColor(tiledColor: string): string {
  const [red, green, blue, alpha] = channelsOf(parseColor(tiledColor));
  return `rgba(${red},${green},${blue},${alpha / 255})`;
}

/** A text object's picture. It fills `box`, which cuts off what does not fit, as in Tiled. */
export function setText(imaging: Imaging, text: TextData, box: Size): Region {
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(box.width, box.height));
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side * shrink) || 1);
  const canvas = imaging.createCanvas(width, height);
  const context = contextOf(canvas);
  context.scale(shrink, shrink);
  const family = text.fontFamily === 'sans-serif' ? '' : `${JSON.stringify(text.fontFamily)},`;
  const style = `${text.italic ? 'italic' : ''} ${text.bold ? 'bold' : ''}`;
  context.font = `${style} ${text.pixelSize}px ${family} "DejaVu Sans", sans-serif`.trim();
  context.fontKerning = text.kerning ? 'normal' : 'none';
  context.fillStyle = cssColor(text.color);

  const widthOf = (line: string) => context.measureText(line).width;
  const lines = text.text
    .split(/\r?\n/)
    .flatMap((paragraph) => (text.wrap ? wrap(paragraph, box.width, widthOf) : [paragraph]));
  const metrics = context.measureText('x');
  const ascent = Math.ceil(metrics.fontBoundingBoxAscent);
  const lineHeight = ascent + Math.ceil(metrics.fontBoundingBoxDescent);
  const spare = box.height - lines.length * lineHeight;
  const top = spare * { top: 0, center: 0.5, bottom: 1 }[text.vAlign];
  const rule = Math.max(1, Math.round(text.pixelSize / 16));

  lines.forEach((line, index) => {
    const length = widthOf(line);
    const x = (box.width - length) * { left: 0, justify: 0, center: 0.5, right: 1 }[text.hAlign];
    const baseline = Math.round(top + index * lineHeight + ascent);
    context.fillText(line, x, baseline);
    if (text.underline) context.fillRect(x, baseline + rule, length, rule);
    if (text.strikeout) context.fillRect(x, Math.round(baseline - ascent / 3), length, rule);
  });
  return wholeOf(Texture.fromImage(canvas, imaging));
}

/** Breaks after spaces, and within a word only if it is longer than a line. */
function wrap(paragraph: string, width: number, widthOf: (line: string) => number): string[] {
  const fits = (line: string) => widthOf(line.trimEnd()) <= width;
  const lines = [''];
  for (const word of paragraph.match(/\S+\s*|\s+/g) ?? []) {
    if (lines.at(-1) && !fits(lines.at(-1) + word)) lines.push('');
    for (const part of fits(word) ? [word] : word) {
      if (lines.at(-1) && !fits(lines.at(-1) + part)) lines.push('');
      lines[lines.length - 1] += part;
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** White words with a dark outline, to be tinted. */
export function setLabel(imaging: Imaging, text: string, pixelSize: number): Region {
  const font = `600 ${pixelSize}px system-ui, sans-serif`;
  const ruler = contextOf(imaging.createCanvas(1, 1));
  ruler.font = font;
  const width = Math.min(LONGEST_SIDE, Math.ceil(ruler.measureText(text).width + pixelSize));
  const canvas = imaging.createCanvas(width, Math.ceil(pixelSize * 1.6));
  const context = contextOf(canvas);
  Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(context, { fillStyle: '#fff', strokeStyle: '#000c', lineWidth: pixelSize / 4 });
  context.strokeText(text, width / 2, canvas.height / 2);
  context.fillText(text, width / 2, canvas.height / 2);
  return wholeOf(Texture.fromImage(canvas, imaging));
}
