import type { Plugin } from 'vite';

/** socket.io's client brings long polling and WebTransport. The app only ever opens a websocket. */
export const websocketOnly: Plugin = {
  name: 'websocket-only',
  apply: 'build',
  transform: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\// },
    handler: (code, id) => ({
      code: id.endsWith('/index.js')
        ? `import { WS } from './websocket.js'; export const transports = { websocket: WS };`
        : code,
      moduleSideEffects: false,
    }),
  },
};
