// package.json's `prepare` builds only if npm_package_resolved is set. npm sets it when it packs,
// links or installs Haazir, and not for an `npm ci` or `npm install` inside the checkout.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';

/** What npm was told about its own work would make our installs global, dry or recursive. */
const INHERITED =
  /^npm_(package_resolved|config_(global|location|prefix|dry_run|json|allow_scripts))$/i;

export function readyForPackaging() {
  undoGlobalLink(process.env);
  for (const name of Object.keys(process.env)) {
    if (INHERITED.test(name)) Reflect.deleteProperty(process.env, name);
  }
}

/**
 * For `npm install -g <git URL>`, npm runs `npm install` in a temporary clone and lets it inherit
 * `-g`. That turns the destination into a link to the clone, which is about to be deleted.
 *
 * Putting a folder back is enough only while no dependency has been unpacked there. That is why
 * package.json bundles one: npm unpacks a package with a bundle before anything below it.
 * @param {NodeJS.ProcessEnv} env
 */
function undoGlobalLink(env) {
  const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
  // A link that is meant, as by `npm link`, has a `file:` URL here.
  const isPacking = isAbsolute(env.npm_package_resolved ?? '');
  const destination = join(env.npm_config_global_prefix ?? '', 'lib/node_modules/haazir');
  if (!isGlobal || !isPacking || !existsSync(destination)) return;
  if (realpathSync(destination) !== process.cwd()) return;
  unlinkSync(destination);
  mkdirSync(destination);
}
