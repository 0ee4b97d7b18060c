#!/usr/bin/env node
import { haazir } from './haazir.js';

await haazir(process.argv.slice(2));
