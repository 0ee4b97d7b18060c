import { randomUUID } from 'node:crypto';
import type { Actor } from './agenda.js';
import { askAfter, ringHome } from './answers.js';
import { desk, toGuardian } from './children.js';
import { type Child, type Day, isLostBy } from './day.js';
import type { Dice } from './dice.js';
import { Phone } from './phone.js';
import { CHANCE, MEAN_MINUTES } from './rates.js';
import { STOPS } from './school.js';

type Plan = Day['runs'][number];
const BETWEEN_STOPS = 7;

/** One run on its attendant's phone. */
class Run {
  private id = randomUUID();
  readonly dice: Dice;
  readonly phone: Phone;
  readonly which;

  constructor(
    readonly day: Day,
    readonly plan: Plan,
    direction: 'to-school' | 'home',
  ) {
    const { bus, home, morning } = plan;
    this.dice = day.dice.for(`${direction} ${day.runs.indexOf(plan)}`);
    this.phone = new Phone(
      bus.attendant,
      day.agenda,
      this.dice,
      direction === 'home' ? home : morning,
    );
    this.which = { direction, shiftId: bus.shift.id };
  }

  start() {
    const { id } = this;
    const path = () => `/buses/${this.plan.bus.id}/runs`;
    const bodyOf = (at) => ({ id, at, ...this.which });
    return this.phone.send('POST', path, bodyOf, (reply) => (this.id = reply.id));
  }

  tick(ticks) {
    return this.phone.sight(ticks, () => ({ runId: this.id }));
  }

  declareDelay(phone: Phone, minutes: number) {
    const id = randomUUID();
    const path = () => `/buses/${this.plan.bus.id}/delays`;
    return phone.send('POST', path, (at) => ({ id, at, minutes, ...this.which }));
  }

  forgets(child: Child) {
    return !child.loss && this.dice.chance(CHANCE.tickForgotten);
  }

  /** The phone refuses while it has anyone aboard. A forgotten tick is soon put right. */
  async *end(forgotten, left: Child | undefined) {
    const { agenda } = this.day;
    const post = (what: string, more = {}) =>
      this.phone.send(
        'POST',
        () => `/runs/${this.id}/${what}`,
        (at) => ({ at, ...more }),
      );
    if (forgotten.length > 0 || left) {
      const attempt = await post('attempts');
      if (left) left.evidence = attempt;
      if (attempt.sentAt < agenda.now + 60)
        for (const [child] of forgotten) agenda.start(askAfter(this.day, child, attempt.sentAt));
      yield agenda.now + 0.1 + this.dice.wait(MEAN_MINUTES.toFindChild);
      await this.tick(forgotten);
      while (left && !left.isFound) yield agenda.now + 5;
    }
    return post('end', { emptyChecked: true });
  }
}

export async function* driveToSchool(day: Day, plan: Plan): Actor {
  const { agenda } = day;
  const run = new Run(day, plan, 'to-school');
  yield plan.setsOut;
  await run.start();
  const heldUpAfter = run.dice.between(0, STOPS - 1);
  for (let stop = 0; stop < STOPS; stop += 1) {
    yield agenda.now + BETWEEN_STOPS;
    await pickUp(
      run,
      plan.riders.filter((each) => each.stop === stop),
    );
    if (stop === heldUpAfter && plan.lateBy) yield* beLate(run);
  }
  yield agenda.now + BETWEEN_STOPS;

  const aboard = plan.riders.filter(({ place }) => place === 'bus');
  const left = aboard.find((child) => isLostBy(day, child, 'is left on the morning bus'));
  const off = aboard.filter((child) => child !== left);
  const forgotten = off.filter((child) => run.forgets(child) && child.isTickedOn);
  const seen = (children: Child[]) => children.map((child) => [child, 'seen']);
  const entry = await run.tick(seen(off.filter((child) => !forgotten.includes(child))));
  for (const child of off) {
    child.place = 'school';
    if (isLostBy(day, child, 'gets off the bus and never reaches class')) child.evidence = entry;
  }
  yield agenda.now + 1;
  const end = yield* run.end(seen(forgotten), left);
  for (const child of plan.riders)
    if (child.loss === 'is not on the late bus') child.evidence = end;
}

async function pickUp(run: Run, riders: Child[]) {
  const ticks = [];
  for (const child of riders) {
    if (child.place === 'road' && !child.missesBus) {
      Object.assign(child, { place: 'bus', isTickedOn: !run.forgets(child) });
      if (child.isTickedOn) ticks.push([child, 'boarded']);
    } else if (child.loss !== 'is not on the late bus') ticks.push([child, 'not-seen']);
  }
  const entry = await run.tick(ticks);
  for (const child of riders) if (child.loss === 'is not at her stop') child.evidence = entry;
}

/** The attendant says so, or the office does when the bell has gone and the bus has not come. */
async function* beLate(run: Run): Actor {
  const { day, plan, dice } = run;
  const { agenda } = day;
  const movesAt = agenda.now + plan.lateBy;
  const arrivesAt = plan.setsOut + (STOPS + 1) * BETWEEN_STOPS + plan.lateBy;
  const guess = () => Math.min(60, Math.max(10, Math.round((arrivesAt - agenda.now) / 10) * 10));

  yield agenda.now + 5;
  const said =
    dice.chance(CHANCE.attendantDeclares) && (await run.declareDelay(run.phone, guess()));
  const noticesAt = day.midnight + plan.bus.shift.bell + dice.between(0, 5);
  const isKnown = said && said.sentAt <= noticesAt;
  if (!isKnown && arrivesAt > noticesAt && dice.chance(CHANCE.officeDeclares))
    agenda.start(
      (async function* () {
        yield noticesAt;
        await run.declareDelay(desk(day), 30);
      })(),
    );
  yield movesAt;
}

export async function* driveHome(day: Day, plan: Plan): Actor {
  const { agenda } = day;
  const run = new Run(day, plan, 'home');
  yield plan.leaves;
  await run.start();
  yield agenda.now + 5;
  const entry = await run.tick(plan.riders.flatMap((child) => board(run, child)));
  for (const child of plan.riders)
    if (child.loss === 'is not seen at the home bus') child.evidence = entry;

  const forgotten = [];
  for (let stop = STOPS - 1; stop >= 0; stop -= 1) {
    yield agenda.now + BETWEEN_STOPS;
    const ticks = [];
    for (const child of plan.riders.filter((each) => each.stop === stop && each.place === 'bus')) {
      if (isLostBy(day, child, 'is left on the home bus')) continue;
      child.place = 'home';
      const isForgotten = run.forgets(child) && child.isTickedOn;
      (isForgotten ? forgotten : ticks).push([child, 'released', toGuardian(child)]);
    }
    await run.tick(ticks);
  }
  yield agenda.now + 2;
  const left = plan.riders.find(({ loss }) => loss === 'is left on the home bus');
  yield* run.end(forgotten, left);
}

/** What the attendant records of a rider before leaving the school. */
function board(run: Run, child: Child) {
  const { day, dice } = run;
  const end = day.midnight + child.room.shift.end;
  if (child.place !== 'school' && child.place !== 'toilet') return [];
  if (isLostBy(day, child, 'is not seen at the home bus')) return [[child, 'not-seen']];
  if (isLostBy(day, child, 'is never handed over')) {
    // Until the phone has handed in its run, she looks like any other rider.
    child.evidence = { at: end + 60, sentAt: (run.plan.home.silence?.[1] ?? 0) + 5 };
    return [];
  }
  if (child.loss || !dice.chance(CHANCE.fetchedByParent)) {
    Object.assign(child, { place: 'bus', isTickedOn: !run.forgets(child) });
    if (child.isTickedOn) return [[child, 'boarded']];
    day.agenda.start(ringHome(day, child, 'on the bus with no tick'));
    return [];
  }
  child.place = 'home';
  const release = [child, 'released', toGuardian(child)];
  if (!dice.chance(CHANCE.fetchingUnrecorded)) return [release];
  day.agenda.start(ringHome(day, child, 'fetched with no record'));
  return [];
}
