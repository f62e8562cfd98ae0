package dev.cento.corpus;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A text file's numbered lines. Lines can be given back, which lets a reader look ahead in standard
 * input, and go on after a broken row.
 */
final class Lines {
  /** Stands for bad bytes until their line is known. Unicode keeps it out of real text. */
  private static final String UNDECODABLE = "\uFFFF";

  /** Enough of a file to tell its format and find its header. */
  private static final int HEAD_LINES = 60;

  /** A writer that is silent for this long is taken to be waiting for an answer. */
  static final Duration PAUSE = Duration.ofMillis(200);

  private final String file;
  private final boolean live;
  private final Charset encoding;
  private final Reader reader;
  private final char[] buffer = new char[1 << 16];
  private final Deque<Line> returned = new ArrayDeque<>();

  /** A read into the buffer's free end that {@link #isIdle} began, and when. */
  private @Nullable Future<Integer> reading;

  private long readingSince;
  private boolean exhausted;
  private boolean pausedInHead;
  private int start;
  private int end;
  private int number = 1;
  private boolean afterReturn;

  /**
   * A line without its line end.
   *
   * @param whole false if it is past the limit for a row, and goes on in the next piece
   */
  record Line(int number, String text, boolean whole) {}

  /**
   * @param live whether the writer may wait for an answer to each line
   */
  Lines(String file, InputStream in, Charset encoding, boolean live) throws IOException {
    this.live = live;
    this.file = file;
    this.encoding = encoding;
    reader =
        new InputStreamReader(
            in,
            encoding
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(UNDECODABLE));
    if (fill() && buffer[0] == '\uFEFF') {
      start++;
    }
  }

  String file() {
    return file;
  }

  /** The next line, which must be within the limit for a row. */
  @Nullable Line next() throws IOException {
    Line line = piece();
    if (line != null && !line.whole()) {
      throw InputLimits.refusal(
          Position.of(file, line.number()), "this line", InputLimits.ROW_CHARACTERS, "characters");
    }
    return line;
  }

  void giveBack(List<Line> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      returned.push(lines.get(i));
    }
  }

  /**
   * The first lines, which stay to be read.
   *
   * @param enough whether the look ahead can end at a pause after this line
   */
  List<String> head(Predicate<String> enough) throws IOException {
    List<Line> head = new ArrayList<>();
    int size = 0;
    while (head.size() < HEAD_LINES && size < InputLimits.ROW_CHARACTERS) {
      boolean mayEnd = live && head.stream().map(Line::text).anyMatch(enough);
      pausedInHead = mayEnd && isIdle(PAUSE);
      Line line = pausedInHead ? null : piece();
      if (line == null) {
        break;
      }
      head.add(line);
      size += line.text().length();
    }
    giveBack(head);
    return head.stream().map(Line::text).toList();
  }

  boolean pausedInHead() {
    return pausedInHead;
  }

  /** The next line, or as much of it as a row may hold. */
  @Nullable Line piece() throws IOException {
    if (!returned.isEmpty()) {
      return returned.pop();
    }
    StringBuilder text = new StringBuilder();
    while (fill()) {
      if (afterReturn && buffer[start] == '\n') {
        start++;
      }
      afterReturn = false;
      int stop = start;
      while (stop < end && buffer[stop] != '\n' && buffer[stop] != '\r') {
        stop++;
      }
      text.append(buffer, start, stop - start);
      start = stop;
      if (text.length() > InputLimits.ROW_CHARACTERS) {
        return decoded(number, text, false);
      } else if (stop < end) {
        afterReturn = buffer[start++] == '\r';
        return decoded(number++, text, true);
      }
    }
    return text.isEmpty() ? null : decoded(number++, text, true);
  }

  private Line decoded(int line, StringBuilder text, boolean whole) {
    if (text.indexOf(UNDECODABLE) >= 0) {
      throw new InputException(
          Position.of(file, line),
          "this line is not "
              + encoding
              + " text; save the file as UTF-8, or name its encoding, as with --encoding"
              + " windows-1252 or --encoding UTF-16");
    }
    return new Line(line, text.toString(), whole);
  }

  /** Whether the lines are live, and none that holds anything has come for this long. */
  boolean isIdle(Duration patience) throws IOException {
    if (!live || returned.stream().anyMatch(line -> !line.text().isBlank())) {
      return false;
    }
    while (!exhausted && !holdsLine()) {
      if (reading == null) {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) {
          return false;
        } else if (reader.ready()) {
          received(reader.read(buffer, end, buffer.length - end));
          continue;
        }
        reading = readInBackground(end);
        readingSince = System.nanoTime();
      }
      if (!await(reading, readingSince + patience.toNanos() - System.nanoTime())) {
        return true;
      }
    }
    return false;
  }

  private boolean holdsLine() {
    boolean blank = true;
    for (int i = start; i < end; i++) {
      if (!blank && (buffer[i] == '\n' || buffer[i] == '\r')) {
        return true;
      }
      blank &= Character.isWhitespace(buffer[i]);
    }
    return false;
  }

  /** Only a read tells a pipe that has ended from one that is silent, and it cannot time out. */
  private Future<Integer> readInBackground(int offset) {
    FutureTask<Integer> read =
        new FutureTask<>(() -> reader.read(buffer, offset, buffer.length - offset));
    Thread thread = new Thread(read, "cento-input");
    thread.setDaemon(true);
    thread.start();
    return read;
  }

  private boolean await(Future<Integer> read, long nanoseconds) throws IOException {
    try {
      received(read.get(nanoseconds, TimeUnit.NANOSECONDS));
      reading = null;
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (ExecutionException e) {
      throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  private void received(int count) {
    exhausted = count < 0;
    end += Math.max(0, count);
  }

  private boolean fill() throws IOException {
    if (start == end && reading != null) {
      await(reading, Long.MAX_VALUE);
    } else if (start == end && !exhausted) {
      start = 0;
      end = 0;
      received(reader.read(buffer));
    }
    return start < end;
  }
}
