import { config } from 'zod/v4/core';

// Zod tries `new Function` when a schema is built, which the content security policy reports.
config({ jitless: true });
