import type { Rect, TextData } from '@isorama/scene';
import { channelsOf, parseColor } from './color';
import { contextOf, Texture, wholeOf, type Imaging, type Region } from './texture';

const LONGEST_SIDE = 4096;

function cssColor(tiledColor: string): string {
  const [red, green, blue, alpha] = channelsOf(parseColor(tiledColor));
  return `rgba(${red},${green},${blue},${alpha / 255})`;
}

/**
 * A text object's picture, and the whole pixels around `box` that it fills. As in Tiled, what does
 * not fit is cut off.
 */
export function setText(
  imaging: Imaging,
  text: TextData,
  box: Rect,
): { region: Region; box: Rect } {
  const [left, above] = [Math.floor(box.x), Math.floor(box.y)];
  const width = Math.max(1, Math.ceil(box.x + box.width) - left);
  const height = Math.max(1, Math.ceil(box.y + box.height) - above);
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = imaging.createCanvas(Math.ceil(width * shrink), Math.ceil(height * shrink));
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
  const top = box.y - above + spare * { top: 0, center: 0.5, bottom: 1 }[text.vAlign];
  const rule = Math.max(1, Math.round(text.pixelSize / 16));

  lines.forEach((line, index) => {
    const length = widthOf(line);
    const indent = { left: 0, justify: 0, center: 0.5, right: 1 }[text.hAlign];
    const x = box.x - left + (box.width - length) * indent;
    const baseline = Math.round(top + index * lineHeight + ascent);
    context.fillText(line, x, baseline);
    if (text.underline) context.fillRect(x, baseline + rule, length, rule);
    if (text.strikeout) context.fillRect(x, Math.round(baseline - ascent / 3), length, rule);
  });
  const region = wholeOf(Texture.fromImage(canvas, imaging));
  return { region, box: { x: left, y: above, width, height } };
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
