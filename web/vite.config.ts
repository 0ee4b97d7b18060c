import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The Host header is kept, since the API compares it with Origin on its cookie routes.
const api = { target: process.env.API_URL ?? 'http://127.0.0.1:3000', changeOrigin: false };

export default defineConfig({
  root: fromHere('.'),
  plugins: [react(), tailwindcss()],
  resolve: {
    alias: [{ find: /^#(contracts|domain)\/(.*)$/, replacement: fromHere('../libs/$1/$2.ts') }],
  },
  build: { outDir: fromHere('../dist/web'), emptyOutDir: true },
  server: { proxy: { '/api': api, '/socket.io': { ...api, ws: true } } },
});
