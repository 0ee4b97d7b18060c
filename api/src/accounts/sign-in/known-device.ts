import { sign, unsign } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '#platform/config';
import type { Account } from '#platform/entities/accounts';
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

/**
 * Lets this browser sign in again by a code alone, as far as it has proved itself now. A new
 * password, a new mobile or signing a device out from another makes every device new again.
 */
export function rememberProof(
  config: Config,
  reply: FastifyReply,
  account: Account,
  provedBy: string[],
): void {
  if (!account.mobile) return;
  const proofs = [...new Set(['code', ...provedBy])].join('+');
  writeCookie(config, reply, 'mobile', sign(proofs, proofSecret(config, account)));
}

/** Null on a device that is new to the account. */
export function recallProof(
  config: Config,
  request: FastifyRequest,
  account: Account,
): string[] | null {
  const mark = unsign(readCookie(config, request, 'mobile') ?? '', proofSecret(config, account));
  return mark.valid ? mark.value.split('+') : null;
}

function proofSecret(
  { jwtSecret }: Config,
  { id, mobile, passwordHash, deviceRound }: Account,
): string {
  return ['proof', id, mobile, passwordHash, deviceRound, jwtSecret].join(' ');
}
