import { availableParallelism, freemem, totalmem } from "node:os";
import { Piscina } from "piscina";

/** Below this, a thread's heap could not even hold the program. */
const MIN_HEAP_MB = 128;
/** A search makes little garbage, so a larger nursery would only add to each worker's memory. */
const NURSERY_MB = 12;

const runsFromSource = import.meta.url.endsWith(".ts");

/** One worker a core, or fewer if the free memory would not hold them all at their cap. */
export function defaultWorkers(memoryMb: number): number {
  // macOS counts its file cache as used, and so always seems to have next to nothing free.
  const free = process.platform === "darwin" ? totalmem() / 2 : freemem();
  const usable = Math.min(free, process.constrainedMemory() || free);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(usable / 2 ** 20 / memoryMb)));
}

/** Threads that run worker.ts. One that outgrows its heap dies alone. */
export function startThreads(count: number, memoryMb: number): Piscina {
  return new Piscina({
    filename: new URL("./worker.ts", import.meta.url).href,
    minThreads: count,
    maxThreads: count,
    atomics: "disabled",
    recordTiming: false,
    resourceLimits: {
      maxOldGenerationSizeMb: Math.max(MIN_HEAP_MB, memoryMb),
      maxYoungGenerationSizeMb: NURSERY_MB,
    },
    ...(runsFromSource && { execArgv: ["--import", typeScriptLoader()] }),
  });
}

/** On Node 20, tsx does not carry its loader into worker threads by itself. */
function typeScriptLoader(): string {
  const api = JSON.stringify(import.meta.resolve("tsx/esm/api"));
  const source = `import { register } from ${api}; register();`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
