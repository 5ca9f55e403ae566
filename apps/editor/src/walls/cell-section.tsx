import { placeText } from '@isorama/playtest';
import {
  describeRule,
  describeThing,
  explainTile,
  likenessesOf,
  thingsAt,
  type Walls,
} from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { labelOf, Section, Select } from '@isorama/ui';
import { useState } from 'react';
import { PlaysAs } from '../classes/plays-as';
import { VerdictButtons } from './verdict-buttons';

/** One cell: why it is as it is, and a rule for all that is like something on it. */
export function CellSection({ walls, tile }: { walls: Walls; tile: TilePoint }) {
  const { nav, reason, cause } = explainTile(walls, tile);
  const onCell = thingsAt(walls, tile).map(({ thing }) => thing);
  // What decides comes first. It may lie on another cell, and reach this one with its shape.
  const things = [...new Set([...(cause ? [cause.thing] : []), ...onCell])];
  const choices = things.flatMap((thing) =>
    likenessesOf(thing).map((like) => ({
      thing,
      like,
      label: describeRule(like),
      group: describeThing(thing),
    })),
  );
  const isEmpty = onCell.every(({ object }) => object);
  const all = [
    ...choices.filter(
      ({ label }, index) => choices.findIndex((one) => one.label === label) === index,
    ),
    ...(isEmpty
      ? [
          {
            thing: undefined,
            like: { empty: true } as const,
            label: describeRule({ empty: true }),
            group: 'The ground',
          },
        ]
      : []),
  ];
  // The first choice is kept, so that a second click changes the rule that the first one made.
  const [picked, pick] = useState(all.at(0)?.label);
  const chosen = all.find(({ label }) => label === picked) ?? all.at(0);
  const className = chosen && 'class' in chosen.like && chosen.like.class;

  return (
    <Section title={`Cell ${placeText(tile)}`}>
      <p className="wall-reason" role="status">
        <strong data-nav={nav}>{labelOf(nav)}.</strong> {reason}
      </p>
      {chosen && (
        <>
          <div className="wall-like">
            Treat all of
            <Select
              label="All like this"
              value={chosen.label}
              options={all.map(({ label, group }) => ({ value: label, label, group }))}
              onChange={pick}
            />
            as
          </div>
          <VerdictButtons scene={walls.scene} like={chosen.like} />
          {className && <PlaysAs scene={walls.scene} className={className} />}
        </>
      )}
    </Section>
  );
}
