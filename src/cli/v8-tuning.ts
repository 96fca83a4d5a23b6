// Two V8 settings that affect only speed. docs/performance.md has their measured effect.

function setV8Flag(flag: string): void {
  process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}

/**
 * Calls `importModules` with Node's compile cache enabled. Node caches only the functions that V8 compiles while it loads
 * a module, so lazy compilation is turned off meanwhile, and the cache then holds every function.
 */
export async function importWithCompileCache<Result>(importModules: () => Promise<Result>): Promise<Result> {
  const { constants, enableCompileCache } = process.getBuiltinModule("node:module");
  const { DISABLED, FAILED } = constants.compileCacheStatus;
  if ([DISABLED, FAILED].includes(enableCompileCache().status)) return importModules();
  setV8Flag("--no-lazy");
  try {
    return await importModules();
  } finally {
    setV8Flag("--lazy");
  }
}

/**
 * Stops V8 from allocating game records in its old generation. It would do so because a file's first records are
 * buffered and survive several collections, although all later ones are short-lived.
 * Call this only for large input: a changed flag makes V8 reject the cached code of modules that load afterwards.
 */
export function disablePretenuring(): void {
  setV8Flag("--no-allocation-site-pretenuring");
}
