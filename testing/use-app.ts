import { type App, startApp } from './app.js';

/**
 * One running product for a whole test file. The object is filled in before the first test.
 * A school that a test makes falls silent after it. Otherwise its ladders and mornings would run
 * again whenever a later test moved the clock, and each test would be slower than the last.
 */
export function useApp(options?: Parameters<typeof startApp>[0]): App {
  const app = {} as App;
  let shared: string[] = [];
  beforeAll(async () => {
    Object.assign(app, await startApp(options));
  });
  beforeEach(async () => {
    shared = (await app.db.query('select id from school', [])).map(({ id }) => id);
  });
  afterEach(() =>
    app.db.query(
      `with dropped as (
         delete from outbox where id in (
           select id from outbox where state = 'pending' and school_id <> all($1) for update skip locked))
       update school set morning_due_at = '9999-01-01' where id in (
         select id from school where id <> all($1) for no key update skip locked)`,
      [shared],
    ),
  );
  afterAll(() => app.stop());
  return app;
}
