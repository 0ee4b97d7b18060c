import type { Command } from './command.js';

export const BACKUP_COMMANDS: Command[] = [];
