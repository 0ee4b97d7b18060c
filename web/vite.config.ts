import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The Host header is kept, since the API compares it with Origin on its cookie routes.
const api = { target: process.env.API_URL ?? 'http://127.0.0.1:3000', changeOrigin: false };

const SERVICE_WORKER = 'src/service-worker.ts';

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

export default defineConfig({
  root: fromHere('.'),
  plugins: [react(), tailwindcss(), serviceWorkerInDev],
  resolve: {
    alias: [{ find: /^#(contracts|domain)\/(.*)$/, replacement: fromHere('../libs/$1/$2.ts') }],
  },
  build: {
    outDir: fromHere('../dist/web'),
    emptyOutDir: true,
    rolldownOptions: {
      input: { index: fromHere('index.html'), sw: fromHere(SERVICE_WORKER) },
      output: {
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
  server: { proxy: { '/api': api, '/socket.io': { ...api, ws: true } } },
});
