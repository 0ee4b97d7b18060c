import { readdirSync } from 'node:fs';
import { signedInAdmin } from '#testing/admin';
import { useFolder, useWatchedPrograms } from '#testing/backups/programs';
import { PASSWORD } from '#testing/client';
import { useApp } from '#testing/use-app';
import { PHONE, press, useBrowsers } from './support/browser.js';
import { dismissToasts, expectToast } from './support/toasts.js';

const open = useBrowsers();
const folder = useFolder();
const programs = useWatchedPrograms();
const app = useApp({ env: { BACKUP_DIR: folder, BACKUP_TIME: 'off', POSTGRES_BIN: programs.bin } });

test('an admin creates a backup, and sees why another has failed', async () => {
  const { email } = await signedInAdmin(app);
  const page = await open(`${app.url}/admin?tab=system`, PHONE);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(page, 'Sign In as Admin');
  await expectToast(page, 'Statistics last computed');
  await dismissToasts(page);
  const card = page.getByRole('region', { name: 'Backups' });
  await card.getByText('There is no backup yet.').waitFor();

  programs.hold();
  await press(page, 'Create Backup');
  await card.getByText('Running', { exact: true }).waitFor();
  programs.release();
  await card.getByText(/By an admin · \d+ kB/).waitFor();
  expect(await card.textContent()).toContain(readdirSync(folder)[0]);

  await dismissToasts(page);
  programs.addFlags('--no-such-flag');
  await press(page, 'Create Backup');
  await card.getByText(/no-such-flag/).waitFor();
  await card.getByText('Last good backup').waitFor();
});
