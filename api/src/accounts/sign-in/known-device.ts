import { sign, unsign } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '#platform/config';
import { newToken } from '#platform/secrets';
import { readCookie, writeCookie } from './cookies.js';

/** The cookie grants no access. It says only that this browser once signed in as, or reset, that address. */
export function rememberDevice(config: Config, reply: FastifyReply, email: string): void {
  writeCookie(config, reply, 'device', sign(newToken().token, secretFor(config, email)));
}

/**
 * The key by which wrong passwords are counted: the network address, or for a known browser its
 * cookie, so that a stranger on the same network cannot lock it out.
 */
export function sourceOf(config: Config, request: FastifyRequest, email: string): string {
  const mark = readCookie(config, request, 'device');
  return mark && unsign(mark, secretFor(config, email)).valid ? mark : request.ip;
}

function secretFor({ jwtSecret }: Config, email: string): string {
  return `device ${email} ${jwtSecret}`;
}
