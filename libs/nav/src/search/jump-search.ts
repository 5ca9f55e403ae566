import type { BitLines } from '../grid/bit-lines';
import { frontier } from './frontier';
import { GridSearch } from './grid-search';
import { DIAGONAL } from './octile';

/** A diagonal that has led away from the goal for this many steps waits its turn in the queue. */
const MAX_STRAY_STEPS = 12;

/**
 * Jump point search without corner cutting. Of equally short paths it follows the one that goes
 * diagonally first, which can turn only just past the end of a wall. Only those cells are queued,
 * so a node lies some diagonal steps, then some straight ones, from its parent.
 */
export class JumpSearch extends GridSearch {
  protected expand(node: number, x: number, y: number): void {
    const { map } = this;
    const cost = frontier.costs[node];
    const parent = frontier.parents[node];
    if (parent < 0) return this.#expandStart(node, x, y);

    const movedX = x - map.xOf(frontier.keys[parent]);
    const movedY = y - map.yOf(frontier.keys[parent]);
    const dx = Math.abs(movedX) < Math.abs(movedY) ? 0 : Math.sign(movedX);
    const dy = Math.abs(movedY) < Math.abs(movedX) ? 0 : Math.sign(movedY);
    if (dx !== 0) this.#jumpAcross(node, x, y, dx, cost);
    if (dy !== 0) this.#jumpDown(node, x, y, dy, cost);
    if (dx !== 0 && dy !== 0) return this.#jumpDiagonally(node, x, y, dx, dy, cost);

    for (let side = -1; side <= 1; side += 2) {
      if (dy === 0 && !map.isFree(x - dx, y + side) && map.isFree(x, y + side)) {
        this.#jumpDown(node, x, y, side, cost);
        this.#jumpDiagonally(node, x, y, dx, side, cost);
      } else if (dx === 0 && !map.isFree(x + side, y - dy) && map.isFree(x + side, y)) {
        this.#jumpAcross(node, x, y, side, cost);
        this.#jumpDiagonally(node, x, y, side, dy, cost);
      }
    }
  }

  #expandStart(node: number, x: number, y: number): void {
    for (let step = -1; step <= 1; step += 2) {
      this.#jumpAcross(node, x, y, step, 0);
      this.#jumpDown(node, x, y, step, 0);
      this.#jumpDiagonally(node, x, y, step, -1, 0);
      this.#jumpDiagonally(node, x, y, step, 1, 0);
    }
  }

  #jumpDiagonally(node: number, x: number, y: number, dx: number, dy: number, cost: number): void {
    let strayed = 0;
    while (this.map.canStep(x, y, dx, dy)) {
      x += dx;
      y += dy;
      cost += DIAGONAL;
      if ((this.goalX - x) * dx < 0 || (this.goalY - y) * dy < 0) strayed++;
      if (strayed > MAX_STRAY_STEPS || this.squaredToGoal(x, y) <= this.rangeSquared) {
        return this.reach(x, y, node, cost);
      }
      this.#jumpAcross(node, x, y, dx, cost);
      this.#jumpDown(node, x, y, dy, cost);
    }
  }

  #jumpAcross(node: number, x: number, y: number, dx: number, cost: number): void {
    const to = this.#jump(this.map.rows, y, x, dx, this.goalY, this.goalX);
    if (to > 0) this.reach(to, y, node, cost + (to - x) * dx);
  }

  #jumpDown(node: number, x: number, y: number, dy: number, cost: number): void {
    const to = this.#jump(this.map.columns, x, y, dy, this.goalX, this.goalY);
    if (to > 0) this.reach(x, to, node, cost + (to - y) * dy);
  }

  /** Where a straight scan meets the goal or a jump point, or 0 if it meets a wall first. */
  #jump(lines: BitLines, line: number, at: number, step: number, goalLine: number, goalAt: number) {
    let stop = lines.jump(line, at, step);
    const spare = this.rangeSquared - (line - goalLine) * (line - goalLine);
    if (spare >= 0) {
      const entry = goalAt - step * Math.floor(Math.sqrt(spare));
      if ((entry - at) * step > 0 && (stop - entry) * step > 0) stop = entry | 0;
    }
    return lines.isBlocked(line, stop) ? 0 : stop;
  }
}
