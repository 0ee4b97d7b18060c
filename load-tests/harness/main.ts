// `npm run load`. Like the launcher, this runs on Node 20, with the checkout as its working folder.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LaunchError, report as explain } from '../../cli/launcher/bootstrap/console.js';
import { currentHost } from '../../cli/launcher/host.js';
import { readOptions } from './options.js';
import { departures } from './report/conditions.js';
import { toHtml } from './report/html.js';
import { runScenario } from './run.js';
import { cluster } from './scenarios/cluster.js';
import { faults } from './scenarios/faults.js';
import { history } from './scenarios/history.js';
import { morning } from './scenarios/morning.js';
import { neighbours } from './scenarios/neighbours.js';
import { reconnect } from './scenarios/reconnect.js';
import { registers } from './scenarios/registers.js';
import { smoke } from './scenarios/smoke.js';

const INTERRUPTED = 130;
const SCENARIOS = { registers, morning, history, neighbours, reconnect, cluster, faults, smoke };

async function main(args: string[]): Promise<number> {
  const host = currentHost();
  const options = readOptions(args, SCENARIOS, host.env);
  const { scenario: name } = options;
  const scenario = SCENARIOS[name];
  if (scenario.isCluster && options.staging) {
    throw new LaunchError(`${name} stops and kills servers, so it runs only on its own.`);
  }

  const folder = resolve('load-tests/reports', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const report = await runScenario(host, scenario, options, folder);
  if (!report) return INTERRUPTED;

  const changed = departures(options).join(' ');
  const title = changed ? `${name}: A TRIAL (${changed}), not the benchmark` : name;
  const [failed, met] = [report.count('FAILED'), report.count('met')];
  const targets = met + report.count('MISSED');
  const summary = `${report.count('ok')} checks held and ${failed} failed.${
    targets > 0 ? ` ${met} of ${targets} targets met.` : ''
  }`;
  const page = join(folder, 'index.html');
  writeFileSync(page, toHtml(title, summary, report));
  console.log(`\n${title}\n${summary}\nReport and logs: ${page}`);
  if (report.lastLine) console.log(report.lastLine);
  return failed > 0 ? 1 : 0;
}

await main(process.argv.slice(3)).then((code) => (process.exitCode = code), explain);
// A scenario that was cut short may still be waiting for something.
process.stdout.write('', () => process.exit());
