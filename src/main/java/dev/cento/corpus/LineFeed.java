package dev.cento.corpus;

import dev.cento.corpus.Lines.Line;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Feeds a parser no more than a line at a time, so that it never reads past the row it is on. */
final class LineFeed extends Reader {
  private final Source source;
  private String text = "";
  private int read;

  /** Gives null at the end. */
  interface Source {
    @Nullable Line next() throws IOException;
  }

  LineFeed(Source source) {
    this.source = source;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (read == text.length()) {
      Line line = source.next();
      if (line == null) {
        return -1;
      }
      text = line.whole() ? line.text() + "\n" : line.text();
      read = 0;
    }
    int count = Math.min(length, text.length() - read);
    text.getChars(read, read + count, into, offset);
    read += count;
    return count;
  }

  @Override
  public void close() {}
}
