// Loaded into the server by the benchmark. On SIGUSR2 it reports how large the heap is after a collection.
process.on("SIGUSR2", () => {
  // Buffers are freed only by the collection after the one that finds them dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  process.send(heapUsed + external);
});
