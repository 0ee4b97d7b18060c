import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LaunchError } from '../bootstrap/console.js';
import { run } from '../bootstrap/run.js';
import type { Host } from '../host.js';
import { firstUsable, inSubfolders, onPath } from './programs.js';
import type { Source, Tool } from './provide.js';
import { debian } from './sources.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** conda-forge has no Chromium, so a user who is not root needs other sources than the servers'. */
export function chromiumTool(host: Host): Tool {
  return {
    name: 'Chromium',
    find() {
      const chosen = host.env.CHROMIUM_PATH;
      const candidates = chosen
        ? [chosen]
        : [...onPath(host, ...COMMANDS), ...APPLICATIONS, ...installedByUs(host)];
      const program = firstUsable(candidates, () => true);
      if (chosen && !program) throw new LaunchError(`CHROMIUM_PATH (${chosen}) does not run.`);
      return program;
    },
    sources: [
      // The tests run faster on the shell, which not every release of Debian has.
      debian(host, 'chromium', 'chromium-headless-shell'),
      debian(host, 'chromium') ?? unpackedDebian(host),
      playwright(host),
    ],
    packages: { apt: 'chromium', brew: 'google-chrome' },
  };
}

function installedByUs({ toolsFolder }: Host): string[] {
  const downloads = inSubfolders(join(toolsFolder, 'playwright'), '.');
  return [
    join(toolsFolder, 'chromium/chromium'),
    ...downloads.flatMap((folder) => inSubfolders(folder, 'chrome')),
  ];
}

const WRAPPER = `#!/bin/sh
here=$(dirname "$0")
libraries=$(uname -m)-linux-gnu
export LD_LIBRARY_PATH="$here/usr/lib/$libraries:$here/lib/$libraries:$here/usr/lib/$libraries/pulseaudio"
export FONTCONFIG_FILE="$here/fonts.conf"
exec "$here/usr/lib/chromium/chromium" "$@"
`;

const FONTS = `<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
`;

/** Has apt download Chromium and whatever of its dependencies the system lacks, as any user may. */
function unpackedDebian(host: Host): Source | undefined {
  const [apt] = onPath(host, 'apt-get');
  if (!apt) return undefined;
  const folder = join(host.toolsFolder, 'chromium');
  const state = join(folder, 'apt');
  const settings = [
    `Dir::State::Lists=${state}/lists`,
    `Dir::Cache=${state}`,
    'Debug::NoLocking=1',
  ];
  const aptGet = (...args: string[]) =>
    run(apt, [...settings.flatMap((setting) => ['-o', setting]), ...args], { env: host.env });
  return {
    name: "Debian's packages, unpacked without root",
    async install() {
      rmSync(folder, { recursive: true, force: true });
      for (const name of ['lists', 'archives']) {
        mkdirSync(join(state, name, 'partial'), { recursive: true });
      }
      await aptGet('update');
      await aptGet('install', '--yes', '--download-only', '--no-install-recommends', 'chromium');
      for (const name of readdirSync(join(state, 'archives')).filter((n) => n.endsWith('.deb'))) {
        await run('dpkg-deb', ['--extract', join(state, 'archives', name), folder]);
      }
      rmSync(state, { recursive: true });
      writeFileSync(join(folder, 'fonts.conf'), FONTS);
      writeFileSync(join(folder, 'chromium'), WRAPPER, { mode: 0o755 });
    },
  };
}

function playwright(host: Host): Source {
  const env = { ...host.env, PLAYWRIGHT_BROWSERS_PATH: join(host.toolsFolder, 'playwright') };
  const args = ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'];
  return { name: "Playwright's downloads", install: () => run(process.execPath, args, { env }) };
}
