import type { Config } from '#platform/config';
import { type Finding, ok, warning } from './finding.js';

/** Settings that are valid, but probably not what a real service wants. */
export function checkSettings(config: Config): Finding[] {
  const valid = ok(`Valid, for ${config.publicUrl}`);
  if (config.demoMode) {
    return [valid, warning('DEMO_MODE is on: anyone can sign in, also as an admin')];
  }
  const isHttps = config.publicUrl.startsWith('https:');
  const doubts = [
    !isHttps && 'PUBLIC_URL is not https, so passwords and cookies travel in the clear',
    isHttps &&
      !config.trustProxy &&
      'TRUST_PROXY is not set, so everyone behind the proxy shares its rate limits',
    !config.rateLimits && 'RATE_LIMITS is off, so passwords can be guessed without limit',
    !config.supportEmail && 'SUPPORT_EMAIL is not set, so the public pages name nobody to write to',
  ];
  return [valid, ...doubts.filter((doubt) => doubt !== false).map(warning)];
}
