export const PHONE_CHANNELS = ['whatsapp', 'sms', 'mail', 'voice'] as const;
export type PhoneChannel = (typeof PHONE_CHANNELS)[number];

/** A message's states, and then a call's, by Twilio's names. A call that is declined is `busy`. */
export const PHONE_STATES = [
  ...(['sent', 'delivered', 'read'] as const),
  ...(['ringing', 'in-progress', 'completed', 'busy', 'no-answer', 'canceled'] as const),
] as const;
export type PhoneState = (typeof PHONE_STATES)[number];

export const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '*', '0', '#'] as const;

export interface PhoneButton {
  label: string;
  payload: string;
}

/** What Twilio is given to place a call. */
export interface CallOrder {
  /** Asked for the call's TwiML when it is answered. */
  url: string;
  statusCallback: string;
  /** How many seconds it rings for. */
  timeout: number;
}

export type CallTurn = { said: string; language: string } | { pressed: string };

export interface PhoneCall extends CallOrder {
  turns: CallTurn[];
  /** Where the next key is posted, while the call waits for one. */
  keysTo: string | null;
}
