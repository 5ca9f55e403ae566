import {
  amount,
  bodyFields,
  positive,
  seconds,
  section,
  share,
  whole,
  type PackSettings,
  type SettingsOf,
} from '@isorama/sim-core';
import { z } from 'zod';
import { STRATEGIES } from './level';

const range = (value: number, help: string) => amount(value, help, 100_000);

const soldiers = section('Soldiers, who carry out a commander’s orders.', {
  ...bodyFields({ health: 150, speed: 260 }),
  limit: whole(500, 'A barracks waits while its team has this many units.', 0, 50_000),
  damage: amount(20, 'Hit points a blow, on average.'),
  damageSpread: share(0.3, 'A blow is up to this share weaker or stronger.'),
  attackSeconds: seconds(1, 'Time between blows.'),
  attackRange: range(260, 'It strikes a foe this near.'),
  sightRange: range(550, 'It turns on a foe that it can see this near.'),
  alertRange: range(1000, 'How far it looks just after it has been hit.'),
  lookTicks: whole(10, 'Ticks between its looks for the nearest foe.', 1, 600),
  spacing: range(30, 'A squad spreads this far, times the square root of its size.'),
  postSlack: range(90, 'It walks back once it is this far from its place.'),
  raidRange: range(450, 'A raider strikes a foe this near.'),
  raidDamageShare: share(0.7, 'A raider’s blow, as a share of the usual one.'),
  evadeSeconds: seconds(0.6, 'How long a raider runs after each blow.'),
});

const buildings = section('Barracks and depots.', {
  health: positive(1500, 'Hit points. With none left it turns neutral.'),
  radius: range(110, 'Half its width. Soldiers appear at its edge, and strike at its edge.'),
  trainSeconds: seconds(0.1, 'The least time between two soldiers from one barracks.'),
  captureRange: range(300, 'A team that is alone this near a neutral building captures it.'),
  captureSeconds: seconds(4, 'How long a capture takes.'),
  healRange: range(500, 'Its team’s soldiers heal this near it, while they are not fighting.'),
  healRate: amount(10, 'Hit points a second that they regain.'),
});

type Modifiers = [number, number, number, number, number, number];

function strategy(help: string, modifiers: Modifiers, harassment = 0) {
  const [aggression, defense, expansion, production, force, retreat] = modifiers;
  return section(help, {
    aggression: amount(aggression, 'Multiplies its own strength when it weighs an attack.', 100),
    defense: amount(defense, 'Multiplies its guard range, and the defenders that it sends.', 100),
    expansion: amount(expansion, 'Multiplies the buildings that it wants to capture.', 100),
    production: amount(production, 'Multiplies the rate at which it makes soldiers.', 100),
    force: amount(force, 'Multiplies the size of its smallest attack.', 1000),
    retreat: share(retreat, 'It retreats below this mean health.'),
    harassment: share(harassment, 'How often it raids, unless its personality says more.'),
  });
}

const commanders = section('Commanders, who each decide for a whole team.', {
  thinkSeconds: amount(0.3, 'Time between decisions, and from each to its orders.', 60),
  soldierSeconds: positive(1.5, 'Time between soldiers, at a production of 1.', 86_400),
  barracksBonus: amount(0.3, 'The production that each further barracks adds, as a share.', 100),
  depotBonus: amount(0.15, 'The production that each depot adds, as a share.', 100),
  attackForce: amount(4, 'The smallest attack, at a force of 1.', 50_000),
  attackOdds: amount(1, 'The strength that it wants for an attack, against the foe’s.', 100),
  patienceSeconds: seconds(360, 'Over this time it ceases to mind odds and guards; 0 for never.'),
  waveGrowth: amount(1, 'The soldiers that it adds for each attack since its last capture.', 1000),
  joinSeconds: seconds(4, 'New soldiers follow an attack for this long, times aggression.'),
  guardRange: range(700, 'A foe this near a barracks, times defense, threatens it.'),
  guardOdds: amount(2, 'The strength that it sends against a threat, times defense.', 100),
  alarmSeconds: seconds(3, 'How long a blow on a building counts as a threat.'),
  wantedBuildings: amount(3, 'The buildings that it wants, times expansion.', 1000),
  expansionParty: whole(3, 'The fewest soldiers that it sends to capture a building.', 1),
  rallyDistance: range(300, 'How far in front of its barracks the army gathers.'),
  reorderDistance: range(200, 'It repeats an order once its place has moved this far.'),
  retreatSeconds: seconds(12, 'The longest retreat.'),
  phaseLimitSeconds: seconds(60, 'This long in one phase is a deadlock.'),
  stallCycles: whole(10, 'This many decisions in a row with no progress are a deadlock.', 1),
  progressSpeed: range(20, 'A squad that moves slower than this, a second, makes no progress.'),
  shunSeconds: seconds(20, 'How long it leaves alone what it was deadlocked on.'),
  modifierShift: share(0.3, 'The most that a personality shifts aggression and defense.'),
  thresholdShift: share(0.2, 'The most that a personality shifts force and retreat.'),
  raids: section('Hit-and-run raids, which harassment turns on.', {
    size: whole(3, 'Soldiers in a raid.', 1),
    pauseSeconds: seconds(5, 'Time between raids, divided by harassment.'),
    limitSeconds: seconds(40, 'The longest raid.'),
    leaveBelow: share(0.6, 'Raiders run home below this mean health.'),
  }),
  strategies: section('What each strategy multiplies.', {
    balanced: strategy('A little of everything.', [1, 1, 1, 1, 1, 0.25]),
    aggressive: strategy('Attacks early, against the odds.', [1.5, 0.7, 0.8, 1.2, 0.6, 0.15]),
    defensive: strategy('Guards widely, and waits.', [0.5, 1.8, 0.5, 1.3, 1.5, 0.4]),
    expansionist: strategy('Takes the map first.', [0.8, 1, 2, 1.1, 0.8, 0.3]),
    economic: strategy('Builds the largest army.', [0.6, 1.2, 1, 1.5, 1.8, 0.35]),
    harasser: strategy('Raids, and runs when it is hurt.', [1.3, 0.8, 0.7, 1, 0.4, 0.5], 0.7),
    rusher: strategy('Attacks with its first soldier.', [2, 0.5, 0.3, 0.9, 0.3, 0.1]),
  }),
});

const sections = { soldiers, buildings, commanders };
const team = {
  strategy: z.enum(STRATEGIES).default('balanced').describe('Its commander’s strategy.'),
};
export type ArmiesConfig = SettingsOf<typeof sections> & { teams: SettingsOf<typeof team>[] };

export const armiesSettings: PackSettings = { sections, team, presets: { skirmish: {} } };
