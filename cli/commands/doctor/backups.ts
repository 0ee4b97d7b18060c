import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Config } from '#platform/config';
import { reasonOf } from '#platform/process/refusal';
import { firstUsable } from '../../launcher/tools/programs.js';
import { failed, type Finding, ok, warning } from './finding.js';

export function checkBackups(config: Config, serverMajor = 0): Finding[] {
  const { backupFolder, backupTime, postgresBin = '' } = config;
  if (!backupFolder) return [warning('BACKUP_DIR is not set, so no backup is made')];
  return [
    checkFolder(resolve(backupFolder)),
    ...['pg_dump', 'pg_restore', 'psql'].map((name) =>
      checkProgram(join(postgresBin, name), serverMajor),
    ),
    ...(backupTime ? [] : [warning('BACKUP_TIME is off, so no nightly backup is made')]),
  ];
}

function checkFolder(folder: string): Finding {
  // The first backup creates it.
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    accessSync(nearest, constants.W_OK | constants.X_OK);
    return ok(`${folder} can be written`);
  } catch (error) {
    return failed(`Cannot write to BACKUP_DIR: ${reasonOf(error)}`);
  }
}

function checkProgram(path: string, serverMajor: number): Finding {
  const major = firstUsable([path], () => true)?.version[0];
  const advice = "Install PostgreSQL's client programs, or name their folder in POSTGRES_BIN";
  if (major === undefined) return failed(`Cannot run ${path}. ${advice}`);
  return major >= serverMajor
    ? ok(`${path} is version ${major}`)
    : failed(`${path} is version ${major}, older than the server's ${serverMajor}. ${advice}`);
}
