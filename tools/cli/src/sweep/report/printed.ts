import { figureText, intervalText, placeText } from '@isorama/playtest';
import { figuresOf } from '../figures';
import type { Finding } from './report';

/** What a sweep prints of one variant. */
export function variantText({ label, summary }: Finding): string {
  const { warnings, verdict, endings, metrics, seconds, chokePoints } = summary;
  const rows = [
    ...endings.map(({ ending, title, rate }) => {
      return [title, rate, 'share', ending >= 0 ? `  team ${ending}` : ''] as const;
    }),
    ...metrics.map(({ title, mean }) => [title, mean, 'count', '  a match'] as const),
    ['Match length', seconds, 'seconds', ''] as const,
  ];
  const width = Math.max(...rows.map(([title]) => title.length));
  const opening = label && `${label}: `;
  return [
    ...warnings.flatMap(({ headline, detail, seed }) => [
      `${opening}${headline}.`,
      `  Seed ${seed}: ${detail}`,
    ]),
    `${opening}${verdict.headline}.`,
    ...rows.map(([title, estimate, unit, note]) => {
      const value = figureText(estimate.value, unit).padStart(7);
      return `  ${title.padEnd(width)} ${value}  (${intervalText(estimate, unit)})${note}`;
    }),
    ...chokePoints.map(({ at, text }) => `  Choke point at ${placeText(at)}: ${text}`),
  ].join('\n');
}

/** The same for `--json`. */
export function variantJson({ params, summary, unmet }: Finding) {
  const { matches, teams, warnings, verdict } = summary;
  return { params, matches, teams, warnings, verdict, figures: figuresOf(summary), unmet };
}
