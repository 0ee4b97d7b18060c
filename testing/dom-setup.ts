import { TextDecoder, TextEncoder } from 'node:util';
import '@testing-library/jest-dom';

// React Router needs these, and jsdom does not supply them.
Object.assign(globalThis, { TextDecoder, TextEncoder });
