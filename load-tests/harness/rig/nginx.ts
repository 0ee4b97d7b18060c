import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answers } from '../../../cli/launcher/backend.js';
import { freePort, LOOPBACK } from '../../../cli/launcher/ports.js';
import type { Supervisor } from '../../../cli/launcher/supervisor.js';
import type { Program } from '../../../cli/launcher/tools/programs.js';

/** Longer than nginx keeps an idle connection, so that it has none left when the API closes. */
export const DRAIN_SECONDS = 3;

/** Requests go to each API in turn. Sockets go to the first while it lives, so all can be lost at once. */
export async function startNginx(
  supervisor: Supervisor,
  { path }: Program,
  apiPorts: number[],
): Promise<string> {
  const [port, cwd] = [await freePort(), join(supervisor.folder, 'nginx')];
  const servers = (others: string): string =>
    apiPorts
      .map((each, i) => `server ${LOOPBACK}:${each} max_fails=0 ${i > 0 ? others : ''};`)
      .join(' ');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `
daemon off;
${workersUser()}
pid nginx.pid;
error_log stderr crit;
worker_rlimit_nofile 16384;
events { worker_connections 16384; }
http {
  access_log off;
  ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
  upstream api { ${servers('')} keepalive 64; keepalive_timeout 2s; }
  upstream sockets { ${servers('backup')} }
  server {
    listen ${LOOPBACK}:${port} backlog=4096;
    proxy_http_version 1.1;
    location / {
      proxy_pass http://api;
      proxy_set_header Connection "";
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-For $remote_addr;
    }
    location /socket.io/ {
      proxy_pass http://sockets;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection upgrade;
    }
  }
}`;
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'nginx.conf'), config);
  const args = ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'];
  await supervisor.serve({ name: 'nginx', path, args, cwd, env: {} }, () =>
    answers(LOOPBACK, port, '/api/health/ready'),
  );
  return `http://${LOOPBACK}:${port}`;
}

/** Under root it changes user, and some builds take for granted a group that this system may not have. */
function workersUser(): string {
  if (process.getuid?.() !== 0) return '';
  return `user nobody ${execFileSync('id', ['-gn', 'nobody'], { encoding: 'utf8' }).trim()};`;
}
