/** Thousands of specks, written as pixels and drawn as one picture, which any canvas does quickly. */
export class Dots {
  private readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);
  private count = 0;

  begin(width: number, height: number): void {
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    } else if (this.count > 0) this.image.data.fill(0);
    this.count = 0;
  }

  /** Shares `light` out among the four pixels around a point, so that it moves smoothly. */
  add(x: number, y: number, tint: readonly number[], light: number): void {
    const { data, width, height } = this.image;
    const left = Math.floor(x - 0.5);
    const top = Math.floor(y - 0.5);
    if (left < 0 || top < 0 || left + 1 >= width || top + 1 >= height) return;
    for (let row = top; row <= top + 1; row++) {
      for (let column = left; column <= left + 1; column++) {
        const at = 4 * (row * width + column);
        data[at] = tint[0];
        data[at + 1] = tint[1];
        data[at + 2] = tint[2];
        data[at + 3] +=
          255 * light * (1 - Math.abs(column + 0.5 - x)) * (1 - Math.abs(row + 0.5 - y));
      }
    }
    this.count++;
  }

  drawOn(pen: CanvasRenderingContext2D): void {
    if (this.count === 0) return;
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
    pen.drawImage(this.canvas, 0, 0);
  }
}
