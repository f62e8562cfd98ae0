package dev.cento.cli;

import dev.cento.corpus.InputRecord;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Predicate;

/** Works on a stream of records on all cores, in bounded memory, and keeps the results in order. */
final class InOrder {
  /** Large enough that handing a batch to a thread costs little beside working on it. */
  private static final int BATCH_RECORDS = 256;

  private static final long BATCH_BYTES = 256 << 10;

  /** What may wait at once, however many cores there are and however large the records. */
  private static final long PENDING_BYTES = 16 << 20;

  /** Keeps each thread fed while a slow batch holds up the output. */
  private static final int BATCHES_PER_THREAD = 4;

  private record Batch<T>(CompletableFuture<List<T>> results, long bytes) {}

  private InOrder() {}

  /**
   * Gives each batch's results to {@code sink} on this thread, until it returns false. If the file
   * turns out to be broken, the records before the break are still done. So are all records so far,
   * whenever the next has yet to come.
   */
  static <T> void map(Records records, Function<InputRecord, T> work, Predicate<List<T>> sink) {
    int threads = Runtime.getRuntime().availableProcessors();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    Deque<Batch<T>> pending = new ArrayDeque<>();
    long pendingBytes = 0;
    InputException broken = null;
    try {
      for (boolean more = true; more; ) {
        List<InputRecord> batch = new ArrayList<>();
        long bytes = 0;
        boolean waiting = false;
        try {
          while (more && !waiting && batch.size() < BATCH_RECORDS && bytes < BATCH_BYTES) {
            InputRecord record = records.next();
            more = record != null;
            if (record != null) {
              batch.add(record);
              bytes += record.size();
              waiting = records.isWaiting();
            }
          }
        } catch (InputException e) {
          broken = e;
          more = false;
        }
        pending.add(
            new Batch<>(
                CompletableFuture.supplyAsync(() -> batch.stream().map(work).toList(), pool),
                bytes));
        pendingBytes += bytes;
        int allowed = more && !waiting ? threads * BATCHES_PER_THREAD : 0;
        while (pending.size() > allowed || pendingBytes > PENDING_BYTES) {
          Batch<T> oldest = pending.pop();
          pendingBytes -= oldest.bytes();
          if (!sink.test(oldest.results().join())) {
            return;
          }
        }
      }
    } finally {
      pool.shutdownNow();
    }
    if (broken != null) {
      throw broken;
    }
  }
}
