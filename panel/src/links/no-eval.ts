import { z } from 'zod';

// Otherwise zod tries `new Function` as it builds its first schema, which the content security policy forbids.
z.config({ jitless: true });
