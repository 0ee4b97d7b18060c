import { LOSSES } from '#testing/school-days/losses';
import { playDays } from '#testing/school-days/play';
import { useApp } from '#testing/use-app';

const DAYS = Number(process.env.DAYS ?? 1);
const SEED = process.env.DAYS_SEED ?? '1';

const app = useApp({ now: '2026-07-19T18:00:00+05:30' });

test(
  'in a school of 1,500, every lost child raises an alarm in time, and at most one family in a thousand a day gets a false one',
  async () => {
    // However slow the machine, nothing then falls due between two steps of the clock.
    app.clock.slowDown(100);
    const { families, lost, late, falseAlarms } = await playDays(app, DAYS, SEED);
    if (process.env.DAYS) {
      const perThousand = ((1000 * falseAlarms.length) / families / DAYS).toFixed(2);
      const figures = `${lost.length} lost, ${late.length} alarms late. ${falseAlarms.length} false: ${perThousand} in 1,000 families a day`;
      process.stdout.write([figures, ...late, ...falseAlarms, ''].join('\n'));
    }

    expect(new Set(lost)).toEqual(new Set(Object.keys(LOSSES)));
    expect(late).toEqual([]);
    expect(falseAlarms.slice(Math.floor((families * DAYS) / 1000))).toEqual([]);
  },
  (DAYS + 1) * 300_000,
);
