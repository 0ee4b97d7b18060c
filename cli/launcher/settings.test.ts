import { describeHost } from './host.js';
import { readSettings } from './settings.js';

const settingsFor = (env: NodeJS.ProcessEnv) => readSettings(describeHost(env, false).env);

describe('settings', () => {
  it('default to the demo on loopback port 3000, also where a variable is empty', () => {
    expect(settingsFor({ PORT: '', SMTP_URL: '' })).toEqual({
      port: 3000,
      address: '127.0.0.1',
      publicUrl: 'http://localhost:3000',
      demo: true,
      privateInbox: true,
    });
  });

  it('leave out the private inbox when a mail server is given', () => {
    expect(settingsFor({ SMTP_URL: 'smtp://127.0.0.1:1025' }).privateInbox).toBe(false);
  });

  it('never turn a real instance into a demo by default', () => {
    const last = { DEMO_MODE: 'false' };
    expect(() => readSettings({}, last)).toThrow(/last ran with DEMO_MODE=false/);
    expect(readSettings({ ...last, SMTP_URL: 'smtp://127.0.0.1' }, last).demo).toBe(false);
    expect(readSettings({}, { DEMO_MODE: 'true' }).demo).toBe(true);
  });

  it.each([
    [{ PORT: 'http' }, /^PORT/],
    [{ PORT: '0' }, /^PORT/],
    [{ PORT: '70000' }, /^PORT/],
    [{ DEMO_MODE: 'no' }, /^DEMO_MODE/],
    [{ DEMO_MODE: 'false' }, /^SMTP_URL is required/],
  ])('refuse %j and name the variable', (env, message) => {
    expect(() => settingsFor(env)).toThrow(message);
  });
});

describe('the data folder', () => {
  it.each([
    [{ HOME: '/home/asha' }, false, '/home/asha/.local/share/haazir'],
    [{ HOME: '/home/asha', XDG_DATA_HOME: '/data' }, false, '/data/haazir'],
    [{ HOME: '/root' }, true, '/var/lib/haazir'],
    [{ HAAZIR_DATA_DIR: 'second', INIT_CWD: '/srv' }, true, '/srv/second'],
  ])('for %j (root: %s) is %s', (env, isRoot, folder) => {
    expect(describeHost(env, isRoot).dataFolder).toBe(folder);
  });
});
