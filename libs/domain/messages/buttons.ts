/** What a WhatsApp button sends back: the delivery that it is part of, and its answer. */
export function payloadOf(deliveryId: string, answer: string): string {
  return `${deliveryId}:${answer}`;
}

export function readPayload(payload: string): { deliveryId: string; answer: string } | null {
  const [, deliveryId, answer] =
    /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}):([\w-]{1,40})$/.exec(payload) ?? [];
  return deliveryId && answer ? { deliveryId, answer } : null;
}
