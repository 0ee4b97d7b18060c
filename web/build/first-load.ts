import type { Plugin, ResolveModulePreloadDependenciesFn, Rolldown } from 'vite';
import { LANGUAGE_MODULES } from './languages.ts';
import { OLD_BROWSER_FILE } from './old-browser-check.ts';

/** The files of the chunks that hold those modules, and of every chunk that they import. */
function filesFor(bundle: Rolldown.OutputBundle, ...modules: string[]): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files = new Set<string>();
  for (const path of modules) {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(path)));
    if (!holder) throw new Error(`No chunk holds ${path}`);
    files.add(holder.fileName);
  }
  for (const name of files) {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    for (const each of chunk?.imports ?? []) files.add(each);
    for (const each of chunk?.viteMetadata?.importedCss ?? []) files.add(each);
  }
  return files;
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

/** Keeps the files that every page has out of each screen's list of what to fetch with it. */
export const notLoadedYet: ResolveModulePreloadDependenciesFn = (_file, needed, { hostType }) =>
  hostType === 'js' ? needed.filter((file) => !ALWAYS_LOADED.test(file)) : needed;

/** Finds the files that the service worker must know of. It fetches a language only where it is read. */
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
        '/registers/saved-mark.tsx',
        '/offline/staff-device.tsx',
        '/offline/differences-dialog.tsx',
        '/muster/muster-call.tsx',
        '/muster/muster-page.tsx',
        '/report/report-missing-page.tsx',
        '/bus/bus-page.tsx',
        '/notifications/notifications-dialog.tsx',
        '/components/language-dialog.tsx',
        ...LANGUAGE_MODULES,
      );
    },
  };
}
