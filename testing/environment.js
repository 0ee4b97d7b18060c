import { TestEnvironment } from 'jest-environment-node';

process.setSourceMapsEnabled(true);

/** Lets a test file reach modules that its worker process loads only once. See load-once.ts. */
export default class Environment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    this.global.importOutside = (specifier) => import(specifier);
    // The ORM knows a date by its class, and Nest keeps its metadata on Reflect.
    Object.assign(this.global, { Date, Reflect });
  }
}
