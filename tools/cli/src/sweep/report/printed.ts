import {
  figureText,
  intervalText,
  matchesText,
  percentText,
  placeText,
  timeText,
  type Summary,
} from '@isorama/playtest';
import { figuresOf } from '../figures';
import type { Finding } from './report';

/** What a sweep prints of one variant. */
export function variantText({ label, summary, earlyStop }: Finding): string {
  const { warnings, verdict, endings, metrics, seconds, chokePoints, progress } = summary;
  const rows = [
    ...(progress?.finishRate ? [['Finished', progress.finishRate, 'share', ''] as const] : []),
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
    ...(earlyStop ? [`  ${earlyStop} ${verdict.detail}`] : []),
    ...rows.map(([title, estimate, unit, note]) => {
      const value = figureText(estimate.value, unit).padStart(7);
      return `  ${title.padEnd(width)} ${value}  (${intervalText(estimate, unit)})${note}`;
    }),
    ...progressLines(summary),
    ...chokePoints.map(({ at, text }) => `  Choke point at ${placeText(at)}: ${text}`),
  ].join('\n');
}

/** The report and `--json` have all of a level's milestones. */
const MILESTONES_PRINTED = 30;

function progressLines({ progress }: Summary): string[] {
  const { milestones = [], givingUp = [] } = progress ?? {};
  const shown = milestones.slice(0, MILESTONES_PRINTED);
  const width = Math.max(...shown.map(({ title }) => title.length));
  const more = milestones.length - shown.length;
  return [
    ...shown.map((milestone) => {
      const { median, spread } = timeText(milestone);
      const share = percentText(milestone.rate.value).padStart(5);
      return `  ${milestone.title.padEnd(width)} ${share} ${median.padStart(7)}${spread && `  (middle half ${spread})`}`;
    }),
    ...(more > 0 ? [`  The report has ${more} more doors, switches and items.`] : []),
    ...givingUp.map(
      ({ matches, at, seed, text }) =>
        `  Gave up in ${matchesText(matches)}, as at ${placeText(at)} in seed ${seed}: ${text}`,
    ),
  ];
}

/** The same for `--json`. */
export function variantJson({ params, summary, unmet, earlyStop }: Finding) {
  const { matches, teams, warnings, verdict, progress } = summary;
  return {
    params,
    matches,
    teams,
    warnings,
    verdict,
    stoppedEarly: earlyStop !== undefined,
    progress,
    machines: summary.machines.map(({ chart, ...machine }) => machine),
    figures: figuresOf(summary),
    unmet,
  };
}
