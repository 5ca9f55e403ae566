/**
 * Measures a chart as the browser drew it, and describes each text that touches another text or an
 * edge, or leaves its own box. It closes over nothing, so Playwright can run it in a page too.
 */
export function findOverlaps(chart: Element): string[] {
  const faults: string[] = [];
  const texts = [...chart.querySelectorAll('text')].map((element) => {
    const { left, right, top, bottom, height } = element.getBoundingClientRect();
    // A line box is taller than its glyphs.
    const slack = height * 0.1;
    return {
      element,
      name: element.textContent,
      left,
      right,
      top: top + slack,
      bottom: bottom - slack,
    };
  });
  if (texts.length === 0) faults.push('The chart has no text');

  texts.forEach((a, index) => {
    const box = a.element.closest('g')!.querySelector('rect')!.getBoundingClientRect();
    if (a.left < box.left || a.right > box.right || a.top < box.top || a.bottom > box.bottom) {
      faults.push(`"${a.name}" leaves its box`);
    }
    for (const b of texts.slice(index + 1)) {
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
        faults.push(`"${a.name}" overlaps "${b.name}"`);
      }
    }
  });

  const outlines = chart.querySelectorAll<SVGGeometryElement>('.chart-line, .chart-state > rect');
  for (const outline of outlines) {
    const toScreen = outline.getScreenCTM()!;
    const length = outline.getTotalLength();
    for (let along = 0; along <= length; along += 4) {
      const { x, y } = outline.getPointAtLength(along).matrixTransform(toScreen);
      const hit = texts.find((t) => x > t.left && x < t.right && y > t.top && y < t.bottom);
      if (hit) faults.push(`A line runs through "${hit.name}"`);
    }
  }
  return [...new Set(faults)];
}
