import { type App, startApp } from './app.js';

/** One running product for a whole test file. The object is filled in before the first test. */
export function useApp(options?: Parameters<typeof startApp>[0]): App {
  const app = {} as App;
  beforeAll(async () => {
    Object.assign(app, await startApp(options));
  });
  afterAll(() => app.stop());
  return app;
}
