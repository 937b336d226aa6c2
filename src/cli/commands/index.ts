import { exportCommand, importCommand, restore } from './backup.ts';
import type { Command } from './command.ts';
import { demo } from './demo.ts';
import { doctor } from './doctor.ts';
import { move, moved } from './moving.ts';
import { serve } from './serve.ts';
import { create, remove, scripts, sims } from './sims.ts';
import { token } from './token.ts';
import { verify } from './verify.ts';

/** In the order of the help. Each imports what is slow to load only when it runs. */
export const COMMANDS = new Map<string, Command>(
  Object.entries({
    serve,
    token,
    demo,
    verify,
    sims,
    create,
    scripts,
    doctor,
    export: exportCommand,
    import: importCommand,
    restore,
    move,
    moved,
    delete: remove,
  }),
);
