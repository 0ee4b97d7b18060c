import { LOSSES } from '#testing/school-days/losses';
import { playDays } from '#testing/school-days/play';
import { useApp } from '#testing/use-app';

const DAYS = Number(process.env.DAYS ?? 1);
const SEED = process.env.DAYS_SEED ?? '1';

const app = useApp({ now: '2026-07-19T18:00:00+05:30' });

/** A run that was asked for by hand prints its figures as it goes. */
function report(days: number, { families, lost, late, falseAlarms }) {
  if (!process.env.DAYS) return;
  const rate = ((1000 * falseAlarms.length) / families / days).toFixed(2);
  const todays = [...late, ...falseAlarms].filter((line) => line.startsWith(`Day ${days},`));
  const figures = `After day ${days}: ${lost.length} lost, ${late.length} alarms late, ${falseAlarms.length} false (${rate} in 1,000 families a day)`;
  process.stdout.write([...todays, figures, ''].join('\n'));
}

test(
  'in a school of 1,500, every lost child raises an alarm in time, and at most one family in a thousand a day gets a false one',
  async () => {
    // However slow the machine, nothing then falls due between two steps of the clock.
    app.clock.slowDown(100);
    const { families, lost, late, falseAlarms } = await playDays(app, DAYS, SEED, report);

    expect(new Set(lost)).toEqual(new Set(Object.keys(LOSSES)));
    expect(late).toEqual([]);
    expect(falseAlarms.slice(Math.floor((families * DAYS) / 1000))).toEqual([]);
  },
  (DAYS + 1) * 300_000,
);
