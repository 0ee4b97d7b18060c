/**
 * Holds a random key from the moment that a browser asks to renew its sign-in until the reply
 * clears it. By that key the server tells a second try from a stolen token.
 */
export const RENEWAL_COOKIE = 'haazir_renewal';
export const RENEWAL_LIFE_SECONDS = 30 * 86_400;
