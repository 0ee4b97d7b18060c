import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { withThrowAwayData } from '../../cli/launcher/checkout/throw-away.js';
import type { Host } from '../../cli/launcher/host.js';
import { freePort } from '../../cli/launcher/ports.js';
import { supervise } from '../../cli/launcher/supervise.js';
import { nodeTool, postgresTool, redisTool } from '../../cli/launcher/tools/catalogue.js';
import { provide } from '../../cli/launcher/tools/provide.js';
import type { Options } from './options.js';
import { reportConditions, reportProcesses } from './report/conditions.js';
import { Report } from './report/report.js';
import { Database } from './rig/database.js';
import { MailSink } from './rig/mail-sink.js';
import { Meter } from './rig/meter.js';
import type { Rig, Scenario } from './rig/rig.js';
import { type Servers, startServers } from './rig/servers.js';
import { k6Tool, nginxTool, pgbenchTool } from './rig/tools.js';

/** Gets the tools, starts the servers, runs the scenario and clears up. Nothing if interrupted. */
export async function runScenario(
  realHost: Host,
  scenario: Scenario,
  options: Options,
  reportFolder: string,
): Promise<Report | undefined> {
  const [k6, pgbench, nginx] = await provide(realHost, [
    k6Tool(realHost),
    scenario.needsFloor ? pgbenchTool(realHost) : undefined,
    scenario.isCluster ? nginxTool(realHost) : undefined,
  ]);
  const sink = new MailSink(await freePort());

  return withThrowAwayData(realHost, (host) =>
    supervise(host, async (supervisor) => {
      const getServers = async (): Promise<Servers> => {
        if (options.staging) return { ...options.staging, own: null };
        const tools = [postgresTool(host), redisTool(host), nodeTool(host)] as const;
        const [postgres, redis, node] = await provide(host, [...tools]);
        const programs = { postgres, redis, node, nginx };
        return startServers({ host, supervisor, options, reportFolder, sink, programs });
      };
      const servers = await getServers();
      const [db, report] = [new Database(servers.databaseUrl), new Report()];
      const meter = new Meter(host.dataFolder);
      const rig: Rig = { ...servers, options, supervisor, db, meter, report, k6, pgbench };
      await reportConditions(rig);
      await Promise.race([scenario.run(rig), supervisor.untilAborted()]);
      reportProcesses(rig);
      await db.close();
      return report;
    }).finally(async () => {
      await sink.stop();
      cpSync(join(host.dataFolder, 'logs'), join(reportFolder, 'logs'), { recursive: true });
    }),
  );
}
