/** A failure that the reader can act on, so it is shown without a stack trace. */
export class LaunchError extends Error {
  /** @override */
  name = 'LaunchError';
}

/** @param {string} step */
export function progress(step) {
  console.log(`• ${step}`);
}

/**
 * Shows why the launcher gave up, and makes it exit with 1.
 * @param {unknown} error
 */
export function report(error) {
  // By name, because the bootstrap and the compiled launcher each load their own copy of the class.
  const expected = error instanceof Error && ['LaunchError', 'ConfigError'].includes(error.name);
  console.error(expected ? `\n${error.message}` : error);
  process.exitCode = 1;
}

/**
 * The end of a program's output, indented for quoting in a message.
 * @param {string} output
 * @returns {string}
 */
export function lastLines(output) {
  return output.trimEnd().split('\n').slice(-20).join('\n').replace(/^/gm, '  ');
}
