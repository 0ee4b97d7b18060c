import { io } from 'socket.io-client';
import type { App } from './app.js';

/** Connects as a dashboard does, and keeps every event. Rejects if the handshake is refused. */
export async function listen(app: App, token?: unknown) {
  const socket = io(app.url, {
    transports: ['websocket'],
    auth: { token },
    reconnection: false,
    forceNew: true,
  });
  const updates = [];
  socket.on('update', (update) => updates.push(update));
  await new Promise((resolve, reject) => {
    socket.once('connect', resolve).once('connect_error', reject);
  });
  return {
    socket,
    updates,
    issues: () => updates.flatMap((update) => update.issues),
    alerts: () => updates.flatMap((update) => update.alerts),
    stale: () => updates.flatMap((update) => update.stale),
  };
}
