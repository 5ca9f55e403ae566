import type { Bot, Routine } from 'isorama/bot-ai';

// Collects what it lacks. One routine does the walking, and another the shooting.

export default function* scavenger(bot: Bot): Routine {
  bot.start(coverFire(bot));
  for (;;) {
    const prize = bot.nearest(wanted(bot));
    if (prize === undefined) yield* stroll(bot);
    else yield* collect(bot, prize);
  }
}

/** What it has a use for. When it is badly hurt, that is health alone. */
function wanted(bot: Bot): number[] {
  const { health, maxHealth, ammo, armour, weapons } = bot.me;
  const { maxAmmo, maxArmour } = bot.config.scouts;
  const medicine = health < maxHealth * 0.8 ? [...bot.all('health')] : [];
  if (health < maxHealth * 0.6) return medicine;
  const isNew = (id: number) => !weapons.some((weapon) => weapon === bot.get(id)?.name);
  return [
    ...medicine,
    ...(ammo < maxAmmo / 2 ? bot.all('ammo') : []),
    ...(armour < maxArmour / 2 && ammo > 0 ? bot.all('armour') : []),
    ...[...bot.all('weapon')].filter(isNew),
    ...bot.all('gold'),
  ];
}

function* collect(bot: Bot, prize: number): Routine {
  bot.draw.clear();
  bot.draw.line([bot.me.id, prize]);
  bot.draw.circle(prize, 50);
  const isGone = () => bot.get(prize) === undefined;
  const isBlocked = () => bot.me.rounds > 0 && bot.visible(bot.foes(650)).size > 0;
  yield* bot.race(bot.goTo(prize), bot.until(isGone), bot.until(isBlocked));
  // It keeps its distance until the other routine has cleared the way.
  while (isBlocked()) yield* bot.step('back');
  yield;
}

function* stroll(bot: Bot): Routine {
  bot.draw.clear();
  const spot = bot.ahead(400, bot.random() * 360);
  if (bot.walkingDistanceTo(spot) < 600) yield* bot.goTo(spot);
  yield* bot.wait(1);
}

function* coverFire(bot: Bot): Routine {
  for (; ; yield) {
    const { weapon, weapons, rounds, magazine, range } = bot.me;
    const [foe] = bot.visible(bot.foes(Math.min(range, 800)));
    if (weapon !== 'rifle' && weapons.includes('rifle')) {
      yield* bot.selectWeapon('rifle');
      bot.log('Found a rifle');
    } else if (foe !== undefined && rounds > 0) {
      if (yield* bot.aim(foe)) yield* bot.fire();
    } else if (rounds < magazine && bot.me.ammo > 0) {
      yield* bot.reload();
    }
  }
}
