import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.ISORAMA_TEST_SEED ?? 1) });
