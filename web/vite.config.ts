import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups } from './build/chunks.ts';
import { importsAtOnce, notLoadedYet, offlineFiles, preloadStart } from './build/first-load.ts';
import { languages } from './build/languages.ts';
import { oldBrowserCheck } from './build/old-browser-check.ts';
import { precompress } from './build/precompress.ts';
import { typefaces } from './build/typefaces.ts';
import { websocketOnly } from './build/websocket-only.ts';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The Host header is kept, since the API compares it with Origin on its cookie routes.
const api = { target: process.env.API_URL ?? 'http://127.0.0.1:3000', changeOrigin: false };

const SERVICE_WORKER = 'src/service-worker/sw.ts';

/** A service worker's scope is its own folder, so it is served from the root in development too. */
const serviceWorkerInDev: Plugin = {
  name: 'service-worker-in-dev',
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      if (request.url === '/sw.js') request.url = `/${SERVICE_WORKER}`;
      next();
    });
  },
};

const offline = offlineFiles();

const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/service-worker',
  filename: 'sw.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    globPatterns: ['**/*.{html,js,css,svg}'],
    manifestTransforms: [(all) => ({ manifest: all.filter(({ url }) => offline.has(url)) })],
  },
});

export default defineConfig({
  root: fromHere('.'),
  plugins: [
    react(),
    languages,
    typefaces,
    websocketOnly,
    tailwindcss(),
    serviceWorkerInDev,
    preloadStart,
    importsAtOnce,
    oldBrowserCheck,
    offline,
    serviceWorker,
    precompress(offline.has),
  ],
  resolve: {
    alias: [{ find: /^#(contracts|domain)\/(.*)$/, replacement: fromHere('../libs/$1/$2.ts') }],
  },
  build: {
    outDir: fromHere('../dist/web'),
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: { polyfill: false, resolveDependencies: notLoadedYet },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: { codeSplitting: { groups: chunkGroups(fromHere('src')) } },
    },
  },
  server: { proxy: { '/api': api, '/socket.io': { ...api, ws: true } } },
});
