import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

process.setSourceMapsEnabled(true);

const { createContext } = vm;

/** Lets a test file reach modules that its worker process loads only once. See load-once.ts. */
export default class Environment extends TestEnvironment {
  constructor(...args) {
    // Jest puts a proxy behind the sandbox's globals, which makes each use of one a slow call.
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...args);
    vm.createContext = createContext;
    this.global.importOutside = (specifier) => import(specifier);
    // The ORM knows a date by its class, and Nest keeps its metadata on Reflect.
    Object.assign(this.global, { Date, Reflect });
  }
}
