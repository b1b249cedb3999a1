// Serves what offline.js has kept. It knows of no version, so a new one never replaces it halfway through a game.
"use strict";

const scope = self.registration.scope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.cache === "no-store") return; // offline.js is looking for a new version
  const address = request.url.replace(/[?#].*/, "");
  const kept = caches.match(address === scope ? `${scope}index.html` : address, { cacheName: `codex-helper ${scope}` });
  event.respondWith(kept.catch(() => null).then((response) => response || fetch(request)));
});
