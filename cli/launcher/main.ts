// Starts a Haazir that is already built. It needs neither the sources nor the development packages.
import { report } from './bootstrap/console.js';
import { stopWithNpm } from './bootstrap/parent.js';
import { currentHost } from './host.js';
import { prepareInstance } from './instance.js';
import { start } from './start.js';

stopWithNpm();
await prepareInstance(currentHost()).then(start).catch(report);
