import type { Command } from './command.ts';
import { serve } from './serve.ts';
import { token } from './token.ts';
import { verify } from './verify.ts';

/** In the order of the help. */
export const COMMANDS = new Map<string, Command>(Object.entries({ serve, token, verify }));
