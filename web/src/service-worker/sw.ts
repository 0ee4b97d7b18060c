/// <reference lib="webworker" />
// Built on its own to /sw.js, so whatever it imports is downloaded a second time.
import { sendInBackground } from './background-send';
import { cacheApp } from './cache-app';
import { showPushes } from './push';

declare const self: ServiceWorkerGlobalScope;

// A release takes over at once, and each open page then picks its moment to reload.
self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

showPushes();
sendInBackground();
if (import.meta.env.PROD) cacheApp();
