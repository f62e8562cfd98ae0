package dev.cento.corpus;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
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

  private final String file;
  private final Charset encoding;
  private final Reader reader;
  private final char[] buffer = new char[1 << 16];
  private final Deque<Line> returned = new ArrayDeque<>();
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

  Lines(String file, InputStream in, Charset encoding) throws IOException {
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
      throw Limits.refusal(
          Position.of(file, line.number()), "this line", Limits.ROW_CHARACTERS, "characters");
    }
    return line;
  }

  void giveBack(List<Line> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      returned.push(lines.get(i));
    }
  }

  /** The first lines, which stay to be read. */
  List<String> head() throws IOException {
    List<Line> head = new ArrayList<>();
    int size = 0;
    while (head.size() < HEAD_LINES && size < Limits.ROW_CHARACTERS) {
      Line line = piece();
      if (line == null) {
        break;
      }
      head.add(line);
      size += line.text().length();
    }
    giveBack(head);
    return head.stream().map(Line::text).toList();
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
      if (text.length() > Limits.ROW_CHARACTERS) {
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

  private boolean fill() throws IOException {
    if (start == end) {
      start = 0;
      end = Math.max(0, reader.read(buffer));
    }
    return start < end;
  }
}
