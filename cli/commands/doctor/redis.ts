import type { Config } from '#platform/config';
import { reasonOf } from '#platform/process/refusal';
import { withRedis } from '../../launcher/servers/redis.js';
import { OLDEST_REDIS } from '../../launcher/tools/catalogue.js';
import { atLeast, parseVersion } from '../../launcher/tools/programs.js';
import { failed, type Finding, ok, warning } from './finding.js';

export async function checkRedis({ redisUrl }: Config): Promise<Finding[]> {
  let info: string;
  try {
    // Hosted servers often refuse CONFIG GET, but answer this.
    info = await withRedis(redisUrl, (redis) => redis.info());
  } catch (error) {
    return [failed(`Cannot use REDIS_URL: ${reasonOf(error)}`)];
  }
  const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? '0';
  return [
    atLeast(parseVersion(version) ?? [0, 0], OLDEST_REDIS)
      ? ok(`Version ${version}`)
      : failed(`Version ${version} is too old: Haazir needs ${OLDEST_REDIS.join('.')} or later`),
    checkPolicy(/^maxmemory_policy:(\S+)/m.exec(info)?.[1]),
  ];
}

function checkPolicy(policy?: string): Finding {
  if (!policy) return warning('It does not tell its maxmemory-policy, which must be noeviction');
  return policy === 'noeviction'
    ? ok('maxmemory-policy is noeviction')
    : failed(`maxmemory-policy is ${policy}, which drops queued jobs. Set it to noeviction`);
}
