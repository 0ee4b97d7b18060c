#!/usr/bin/env node
import { haazir } from './haazir.js';

process.exit(await haazir(process.argv.slice(2)));
