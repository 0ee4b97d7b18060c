import { basename } from 'node:path';
import type { Plugin, ResolveModulePreloadDependenciesFn, Rolldown } from 'vite';
import { LANGUAGE_MODULES } from './languages.ts';
import { OLD_BROWSER_FILE } from './old-browser-check.ts';

/** Those files, and every file that they import. */
function withImports(bundle: Rolldown.OutputBundle, names: string[]): Set<string> {
  const files = new Set(names);
  for (const name of files) {
    const chunk = bundle[name];
    if (chunk?.type !== 'chunk') continue;
    for (const each of chunk.imports) files.add(each);
    for (const each of chunk.viteMetadata?.importedCss ?? []) files.add(each);
  }
  return files;
}

/** The files of the chunks that hold those modules, and of every chunk that they import. */
function filesFor(bundle: Rolldown.OutputBundle, ...modules: string[]): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const holders = modules.map((path) => {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(path)));
    if (!holder) throw new Error(`No chunk holds ${path}`);
    return holder.fileName;
  });
  return withImports(bundle, holders);
}

/** Has the page fetch the app beside its entry, which would ask for it a round trip later. */
export const preloadStart: Plugin = {
  name: 'preload-start',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { bundle }) =>
      [...(bundle ? filesFor(bundle, '/src/start.tsx') : [])]
        .filter((file) => !html.includes(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `/${file}` },
          injectTo: 'head',
        })),
  },
};

const ALWAYS_LOADED = /^assets\/(rolldown-runtime|main|libraries|start)-[\w-]{8}\.js$/;
const FIRST_SCREEN = /^assets\/(shell|register|overview|login-page)-[\w-]{8}\.js$/;

/**
 * What to fetch beside a screen. Every page would carry the lists of all the screens, so only a
 * first screen has one, without the files that are there already. See `importsAtOnce`.
 */
export const notLoadedYet: ResolveModulePreloadDependenciesFn = (file, needed, host) => {
  if (host.hostType !== 'js') return needed;
  if (ALWAYS_LOADED.test(host.hostId) && !FIRST_SCREEN.test(file)) return [];
  return needed.filter((each) => !ALWAYS_LOADED.test(each));
};

/** Has a screen name every file that it needs, so that they come in one round trip after it. */
export const importsAtOnce: Plugin = {
  name: 'imports-at-once',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || !chunk.isDynamicEntry) continue;
      for (const file of withImports(bundle, chunk.imports)) {
        if (file.endsWith('.js') && !chunk.imports.includes(file) && !ALWAYS_LOADED.test(file))
          chunk.code += `\nimport"./${basename(file)}";`;
      }
    }
  },
};

/** Finds the files that the service worker must know of. It fetches a language or the QR decoder only where it is used. */
export function offlineFiles(): Plugin & { has: (file: string) => boolean } {
  let files = new Set<string>();
  return {
    name: 'offline-files',
    has: (file) =>
      ['index.html', 'favicon.svg', OLD_BROWSER_FILE].includes(file) || files.has(file),
    writeBundle(_options, bundle) {
      files = filesFor(
        bundle,
        '/src/main.tsx',
        '/src/start.tsx',
        '/shell/shell.tsx',
        '/shell/sign-out-dialog.tsx',
        '/shell/role-bar.tsx',
        '/roles/role-links.tsx',
        '/roles/switch-role.tsx',
        '/sign-in/login-page.tsx',
        '/app/staff-attendance-page.tsx',
        '/rolls/roll-links.tsx',
        '/rolls/roll-page.tsx',
        '/trips/own-trip.tsx',
        '/trips/trips-page.tsx',
        '/trips/trip-page.tsx',
        '/trips/count-page.tsx',
        '/registers/saved-mark.tsx',
        '/offline/staff-device.tsx',
        '/offline/differences-dialog.tsx',
        '/muster/muster-call.tsx',
        '/muster/muster-page.tsx',
        '/scanner/camera.tsx',
        '/report/report-missing-page.tsx',
        '/bus/bus-page.tsx',
        '/notifications/notifications-dialog.tsx',
        '/components/language-dialog.tsx',
        ...LANGUAGE_MODULES,
      );
    },
  };
}
