import { workerData } from 'node:worker_threads';

// A thread, as the process's own is busy when it matters. V8's heap limit does not count buffers or WebAssembly.
const { mostBytes, parent } = workerData as { mostBytes: number; parent: number };

setInterval(() => {
  if (process.memoryUsage.rss() > mostBytes || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
}, 25);
