import { jest } from '@jest/globals';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { PACE_MS, Pacer } from './pacer.js';

describe('a pacer', () => {
  let sent, pacer;
  beforeEach(() => {
    jest.useFakeTimers();
    sent = [];
    pacer = new Pacer((update) => sent.push(update));
  });
  afterEach(() => jest.useRealTimers());

  test('sends the first change at once, and the newest state of the rest a second later', () => {
    pacer.add({ stale: ['attendance'] });
    pacer.add({ issues: [{ id: 'a', kind: 'unexplained' }], alerts: [{ id: '1' }] });
    pacer.add({ issues: [{ id: 'a', kind: 'missing' }], alerts: [{ id: '2' }] });
    jest.advanceTimersByTime(999);
    expect(sent).toEqual([{ issues: [], alerts: [], stale: ['attendance'] }]);
    jest.advanceTimersByTime(5 * PACE_MS);
    expect(sent.slice(1)).toEqual([
      { issues: [{ id: 'a', kind: 'missing' }], alerts: [{ id: '1' }, { id: '2' }], stale: [] },
    ]);
  });

  test('sends nothing for nothing, and so delays nothing', () => {
    pacer.add({ issues: [], alerts: [], stale: [] });
    pacer.add({ stale: ['links'] });
    expect(sent).toEqual([{ issues: [], alerts: [], stale: ['links'] }]);
  });

  test.each([
    [200, 200, []],
    [201, 0, ['issues']],
  ])('with %i issues sends %i and stale %j', (count, length, stale) => {
    pacer.add({ issues: Array.from({ length: count }, (_, id) => ({ id })) });
    expect([sent[0].issues.length, sent[0].stale]).toEqual([length, stale]);
  });
});

describe('a socket', () => {
  const app = useApp();

  test('gets thirty changes in three seconds as events a second apart, with none missing', async () => {
    const school = await createSchool(app);
    const pupils = await Promise.all(Array.from({ length: 30 }, () => school.addPupil()));
    // Timed as they leave the server, where a busy test process cannot bunch them up.
    const times = [];
    app.nest.getHttpServer().on('upgrade', (_request, connection) => {
      const write = connection.write.bind(connection);
      connection.write = (data, ...rest) => {
        if (String(data).includes('["update"')) times.push(performance.now());
        return write(data, ...rest);
      };
    });
    const dashboard = await listen(app, school.head.token);

    const start = performance.now();
    for (const [i, pupil] of pupils.entries()) {
      await eventually(() => expect(performance.now() - start).toBeGreaterThanOrEqual(i * 100));
      await school.head.mark(pupil, 'absent');
    }
    const heardOf = () => [...new Set(dashboard.issues().map((issue) => issue.studentId))].sort();
    await eventually(() => expect(heardOf()).toEqual(pupils.map(({ id }) => id).sort()));
    dashboard.socket.close();

    expect(times.length).toBeGreaterThanOrEqual(3);
    const gaps = times.slice(1).map((time, i) => time - times[i]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1000);
  });
});
