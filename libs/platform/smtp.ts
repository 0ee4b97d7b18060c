import { isIPv4 } from 'node:net';
import type { Config } from './config.js';

export interface SmtpOptions {
  url: string;
  name: string;
  connectionTimeout: number;
  greetingTimeout: number;
  socketTimeout: number;
}

/** How to reach the mail server, for the worker and for `haazir doctor` alike. */
export function smtpOptions({
  smtpUrl,
  publicUrl,
}: Pick<Config, 'smtpUrl' | 'publicUrl'>): SmtpOptions {
  const url = new URL(smtpUrl);
  // Set in the URL, since nodemailer lets the URL overrule its other options.
  if (url.protocol === 'smtp:' && url.password && !isLoopback(url.hostname))
    url.searchParams.set('requireTLS', 'true');
  return {
    url: url.href,
    name: greetingName(new URL(publicUrl).hostname),
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    // RFC 5321 gives a server ten minutes to accept a message. To hang up sooner sends it twice.
    socketTimeout: 600_000,
  };
}

function isLoopback(host: string): boolean {
  return isIPv4(host) ? host.startsWith('127.') : host === 'localhost' || host === '[::1]';
}

/** What follows EHLO: a host name, or an address in RFC 5321's brackets. */
function greetingName(host: string): string {
  return isIPv4(host) ? `[${host}]` : host.replace(/^\[/, '[IPv6:');
}
