import { MAX_TICKS } from '@isorama/match';
import { matchesText, nameText } from '@isorama/playtest';
import { matchFigure, tuningText, USUAL_TOLERANCE } from '@isorama/playtest/tuning';
import { TICKS_PER_SECOND, toTicks } from '@isorama/sim-core';
import { Button, Dialog, NumberField, PropertyRow, Select, TextField } from '@isorama/ui';
import { SlidersHorizontal, Square } from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import { useStore } from 'zustand';
import { describeGameOf } from '../game';
import type { SceneTab } from '../model';
import { playtestOf } from '../playtest/playtest';
import { startWebWorkers } from '../playtest/web-workers';
import { useEditor } from '../workspace/use-editor';
import { CurveChart, type CurveChartProps } from './curve-chart';
import { figureChoicesOf } from './figure-choices';
import { Search, type SearchState } from './search';
import { usualRange, type Tunable } from './tunable';
import './tuning.css';

const MATCHES = { min: 20, max: 100_000 };

/** What is asked for. Shares are in percent here, as they are typed. */
interface Goal {
  choice: string;
  name: string;
  target?: number;
  tolerance?: number;
  mostMatches: number;
}

/** A designer tries one number after another for the same goal. */
const lastGoals = new WeakMap<SceneTab, Goal>();

interface TuneDialogProps {
  tab: SceneTab;
  label: string;
  tunables: readonly Tunable[];
  onClose(): void;
}

export function TuneDialog({ tab, label, tunables, onClose }: TuneDialogProps) {
  const editor = useEditor();
  const namesId = useId();
  const playtest = playtestOf(tab).state;
  const { limitSeconds, run } = useStore(playtest);
  const [search] = useState(() => new Search(tab.scene));
  const [choices] = useState(() => figureChoicesOf(tab.scene, run?.summary));
  const [number, setNumber] = useState(() => numberOf(tunables[0]));
  const [goal, setGoal] = useState(() => {
    const last = lastGoals.get(tab);
    return last && choices.some(({ value }) => value === last.choice)
      ? last
      : goalFor(choices[0].value);
  });
  const state = useStore(search.state);
  useEffect(() => () => search.cancel(), [search]);

  function goalFor(choice: string, mostMatches = 5000): Goal {
    const [name = ''] = choices.find(({ value }) => value === choice)?.names ?? [];
    return { choice, name, mostMatches, target: choice.includes('Rate') ? 50 : undefined };
  }
  // A result must never show beside a question that it does not answer.
  const asking =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => (search.clear(), set(value));
  const change = asking((changes: Partial<Goal>) => setGoal({ ...goal, ...changes }));
  const changeNumber = asking(setNumber);

  const { tunable, low, high } = number;
  const { names, label: figureLabel = '' } =
    choices.find(({ value }) => value === goal.choice) ?? {};
  const name = goal.name.trim();
  const figure = matchFigure(names ? `${goal.choice}.${name || '?'}` : goal.choice);
  if (!figure) return null;
  const isShare = figure.unit === 'share';
  const scaled = (typed?: number) => (isShare && typed !== undefined ? typed / 100 : typed);
  const [target, tolerance] = [goal.target, goal.tolerance].map(scaled);
  const unit = { share: '%', seconds: 's', count: undefined }[figure.unit];
  const title = nameText(names ? name : figureLabel);
  const lacking = names && !name ? 'Give its name.' : target === undefined && 'Give a target.';

  const start = () => {
    if (target === undefined || lacking) return search.state.setState({ fault: `${lacking}` });
    lastGoals.set(tab, goal);
    const limits = { tolerance, mostMatches: goal.mostMatches, ticks: toTicks(limitSeconds) };
    const request = { tunable, low, high, figure, target, ...limits };
    void search.start(request, startWebWorkers, () => describeGameOf(editor, tab.scene));
  };
  const apply = () =>
    editor.attempt(() => {
      search.apply();
      onClose();
    });

  const { isRunning, result } = state;
  const isReached = result?.outcome === 'reached';
  const { min, max, aboveMin, isWhole: integer } = tunable;
  const ends = { min, max, aboveMin, integer };
  const actions = (
    <>
      <Button
        variant={isRunning || isReached ? 'default' : 'primary'}
        icon={isRunning ? Square : SlidersHorizontal}
        onClick={isRunning ? () => search.cancel() : start}
      >
        {isRunning ? 'Cancel' : 'Tune'}
      </Button>
      <Button
        variant={isReached ? 'primary' : 'default'}
        disabled={!result?.best}
        onClick={() => void apply()}
      >
        {result?.best ? `Apply ${result.best.values[0]}` : 'Apply'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Tune ${label}`}
      widthPx={560}
      staysOpen={state.request !== undefined}
      {...{ actions, onClose }}
    >
      <fieldset className="dialog-form tune-form" disabled={isRunning}>
        {tunables.length > 1 && (
          <PropertyRow label="Number">
            <Select
              label="Number"
              value={tunable.label}
              options={tunables.map((one) => one.label)}
              onChange={(chosen) =>
                changeNumber(numberOf(tunables.find((one) => one.label === chosen) ?? tunable))
              }
            />
          </PropertyRow>
        )}
        <PropertyRow label="Range" description="The values to search, with both ends.">
          <NumberField
            {...ends}
            label="From"
            prefix="from"
            value={low}
            onChange={(low) => changeNumber({ ...number, low })}
          />
          <NumberField
            {...ends}
            label="To"
            prefix="to"
            value={high}
            onChange={(high) => changeNumber({ ...number, high })}
          />
        </PropertyRow>
        <PropertyRow label="Figure">
          <Select
            label="Figure"
            value={goal.choice}
            options={choices}
            onChange={(choice) =>
              change({ ...goalFor(choice, goal.mostMatches), tolerance: undefined })
            }
          />
          {names && (
            <>
              <TextField
                live
                label="Its name"
                placeholder="Its name"
                list={namesId}
                value={goal.name}
                onChange={(name) => change({ name })}
              />
              <datalist id={namesId}>
                {names.map((one) => (
                  <option key={one} value={one} />
                ))}
              </datalist>
            </>
          )}
        </PropertyRow>
        <PropertyRow
          label="Target"
          description="And how far from it is near enough. Half of that takes four times the matches."
        >
          <NumberField
            label="Target"
            placeholder="Required"
            {...{ unit, ...(isShare && { min: 0, max: 100 }) }}
            value={goal.target}
            onChange={(target) => change({ target })}
          />
          <NumberField
            label="Tolerance"
            prefix="±"
            unit={isShare ? 'points' : unit}
            min={0}
            aboveMin
            max={isShare ? 50 : undefined}
            placeholder={`${100 * USUAL_TOLERANCE}${isShare ? '' : '% or so'}`}
            fallback={isShare ? 100 * USUAL_TOLERANCE : undefined}
            value={goal.tolerance}
            onChange={(tolerance) => change({ tolerance })}
            onClear={() => change({ tolerance: undefined })}
          />
        </PropertyRow>
        <PropertyRow label="At most" description="The time limit of a match is the playtest’s too.">
          <NumberField
            {...MATCHES}
            integer
            label="Most matches"
            unit="matches"
            value={goal.mostMatches}
            onChange={(mostMatches) => change({ mostMatches })}
          />
          <NumberField
            integer
            label="Time limit"
            unit="s each"
            min={1}
            max={MAX_TICKS / TICKS_PER_SECOND}
            value={limitSeconds}
            onChange={asking((limitSeconds: number) => playtest.setState({ limitSeconds }))}
          />
        </PropertyRow>
      </fieldset>
      <CurveChart
        title={`${title} against ${tunable.label}`}
        {...(low < high ? { low, high } : { low, high: low + 1 })}
        isWhole={integer}
        unit={figure.unit}
        target={target ?? 0}
        tolerance={
          result?.best?.tolerance ??
          tolerance ??
          USUAL_TOLERANCE * (isShare ? 1 : Math.abs(target ?? 0))
        }
        curve={state.curve}
        mark={markOf(state)}
      />
      <Report {...{ state, title }} />
    </Dialog>
  );
}

function numberOf(tunable: Tunable) {
  const [low, high] = usualRange(tunable);
  return { tunable, low, high };
}

function markOf({ result, trying }: SearchState): CurveChartProps['mark'] {
  if (trying) return { at: trying.value, kind: 'trying' };
  const kind = result?.outcome === 'reached' ? 'found' : 'nearest';
  return result?.best && { at: result.best.values[0], kind };
}

function Report({ state, title }: { state: SearchState; title: string }) {
  const { request, isRunning, matches, trying, result, warnings, fault } = state;
  const words =
    request &&
    result &&
    tuningText(result, {
      figure: title,
      unit: request.figure.unit,
      target: request.target,
      valuesText: ([value]) => `${request.tunable.label} = ${value}`,
    });
  const doing = trying?.isConfirming
    ? `Confirming ${trying.value} on fresh seeds`
    : `Trying ${trying?.value}`;
  const waiting = isRunning
    ? trying
      ? `${doing}, after ${matchesText(matches)}…`
      : 'Playing…'
    : request
      ? `Cancelled after ${matchesText(matches)}.`
      : 'Bots play the scene with one value after another, and a curve grows here, with its 95% interval. The scene stays as it is until you apply the answer.';
  return (
    <div className="tune-report">
      {/* Only the end is announced: the count changes several times a second. */}
      <p role="status">
        {words && (
          <>
            <strong data-reached={result.outcome === 'reached'}>{words.headline}.</strong>{' '}
            <span className="muted">{words.detail}</span>
          </>
        )}
      </p>
      {!words && !fault && <p className="muted">{waiting}</p>}
      {warnings.map((warning) => (
        <p key={warning} className="tune-warning">
          {warning}
        </p>
      ))}
      {fault && (
        <p className="property-error" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
