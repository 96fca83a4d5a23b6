import * as fc from "fast-check";

// For a longer run with another seed: FUZZ_SEED=7 FUZZ_RUNS=20000 npm test
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 300), numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
