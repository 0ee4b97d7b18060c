import { callPath, RING_SECONDS, TALK_SECONDS } from '#domain/messages/calls';
import type { Platform } from '#platform/platform';
import { type TwilioClient, twilioClient } from '#platform/twilio';
import { cancelRinging, ringPhone } from '#core/messages/delivery/demo-inbox';
import { PROVIDER_PATIENCE_MS, Refusal } from './sender.js';

/** Twilio's codes for a number that is not valid, or cannot be reached. */
const BAD_NUMBER = [21_211, 21_214, 21_217];
/** With these the request never left, so no call can have been placed. */
const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH'];

export interface Placed {
  sid: string;
  /** Twilio's estimate of how long the call waits behind the account's others. */
  queueSeconds: number;
}

/** Twilio's voice API, or the demo's phone. */
export class Dialler {
  private readonly client: Promise<TwilioClient> | undefined;

  constructor(
    private readonly platform: Platform,
    patienceMs = PROVIDER_PATIENCE_MS,
  ) {
    const { voice } = platform.config;
    // At the start, so that loading the package never holds up an alert.
    if (voice && voice.account !== 'inbox')
      this.client = twilioClient(voice.account, voice.authToken, patienceMs);
  }

  /** A `Refusal` means that no call was placed. After any other error, one may have been. */
  async dial(deliveryId: string, number: string): Promise<Placed> {
    const { db, config } = this.platform;
    const account = config.voice?.account;
    const call = {
      url: config.publicUrl + callPath(deliveryId, 'picked-up'),
      statusCallback: config.publicUrl + callPath(deliveryId, 'ended'),
      timeout: RING_SECONDS,
    };
    if (account === 'inbox')
      return { sid: await ringPhone(db, { to: number, ...call }), queueSeconds: 0 };
    const client = await this.client;
    if (!account || !client)
      throw new Refusal('message', 'TWILIO_AUTH_TOKEN is not set for the worker');

    const to = number.startsWith('+') ? number : `+91${number}`;
    try {
      const { sid, queueTime } = await client.calls.create({
        ...{ to, from: account.from, ...call },
        timeLimit: TALK_SECONDS,
      });
      return { sid, queueSeconds: (Number(queueTime) || 0) / 1000 };
    } catch (error) {
      throw explain(error);
    }
  }

  /** Stops a call that is waiting or ringing. Twilio leaves alone one that has been picked up. */
  async cancel(sid: string): Promise<void> {
    const { db, config } = this.platform;
    if (config.voice?.account === 'inbox') return cancelRinging(db, sid);
    try {
      await (await this.client)?.calls(sid).update({ status: 'canceled' });
    } catch (error) {
      throw explain(error);
    }
  }
}

/** Never the package's own error, which holds the request and so the token. */
function explain(error: unknown): Error {
  const { status, code, message } = error as Error & { status?: number; code?: string | number };
  const said = status ? `Twilio answered ${status}: ${code ?? 'no code'}` : 'No answer from Twilio';
  // The words are logged, and may quote the number.
  const reason = `${said}: ${message}`
    .replace(/\d{10,}/g, '…')
    .slice(0, 300)
    .toWellFormed();
  if (status === 429 || status === 503 || NOT_CONNECTED.includes(String(code)))
    return new Refusal('service', reason, code ?? status);
  if (!status || status >= 500) return new Error(reason);
  return new Refusal(BAD_NUMBER.includes(Number(code)) ? 'recipient' : 'message', reason, code);
}
