import { readFileSync } from 'node:fs';

const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

test('an installed package, which has no lockfile, asks for the versions that were tested', () => {
  const { dependencies } = read('package.json');
  const { packages } = read('package-lock.json');
  const locked = Object.keys(dependencies).map((name) => [
    name,
    packages[`node_modules/${name}`].version,
  ]);
  expect(dependencies).toEqual(Object.fromEntries(locked));
});
