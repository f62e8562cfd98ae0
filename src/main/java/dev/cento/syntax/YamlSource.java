package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The characters of a YAML file, by the parser's offsets, which count code points. The parser drops
 * comments; they are what begins with {@code #} between one scalar and the next.
 */
final class YamlSource {
  private final String file;
  private final String text;

  /** The offsets of the characters that take two chars. */
  private final int[] pairs;

  private final int[] lineStarts;
  private final List<String> comments = new ArrayList<>();
  private int scanned;

  YamlSource(String file, String text) {
    this.file = file;
    this.text = text;
    IntStream.Builder wide = IntStream.builder();
    IntStream.Builder starts = IntStream.builder().add(0);
    int line = 1;
    int start = 0;
    for (int i = 0, offset = 0; i < text.length(); i++, offset++) {
      if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
        wide.add(offset);
        i++;
      } else if (text.charAt(i) == '\n') {
        start = offset + 1;
        starts.add(start);
        line++;
      }
      if (offset - start >= BookLimits.YAML_LINE) {
        throw new InputException(
            Position.of(file, line),
            "a line of YAML can have up to " + BookLimits.YAML_LINE + " characters");
      }
    }
    pairs = wide.build().toArray();
    lineStarts = starts.build().toArray();
  }

  /** The stretch, as far as it stands on its first line. */
  Position at(int start, int end) {
    int line = countBelow(lineStarts, start + 1);
    int stop = line < lineStarts.length ? Math.min(end, lineStarts[line] - 1) : end;
    return new Position(file, line, start - lineStarts[line - 1] + 1, Math.max(1, stop - start));
  }

  Position find(int character) {
    int offset = text.codePointCount(0, Math.max(0, text.indexOf(character)));
    return at(offset, offset);
  }

  String slice(int start, int end) {
    return text.substring(index(start), index(end));
  }

  /** The line in which the offset falls. */
  String line(int offset) {
    int index = index(offset);
    return text.substring(text.lastIndexOf('\n', index - 1) + 1, lineEnd(index));
  }

  /** Gathers the comments before a scalar, and steps over it. */
  void passScalar(int start, int end) {
    int from = index(start);
    gather(from);
    if (start < end && "|>".indexOf(text.charAt(from)) >= 0) {
      gather(lineEnd(from));
    }
    scanned = Math.max(scanned, index(end));
  }

  /** Whether a {@code #} follows the offset that, as in {@code #4}, may not mean a comment. */
  boolean doubtfulCommentAt(int offset) {
    int i = index(offset);
    while (i < text.length() && (text.charAt(i) == ' ' || text.charAt(i) == '\t')) {
      i++;
    }
    return text.startsWith("#", i) && !text.startsWith("# ", i);
  }

  /** The comments not yet taken, up to the last scalar and beside it. */
  List<String> takeComments() {
    int i = scanned;
    while (i < text.length() && " \t]}".indexOf(text.charAt(i)) >= 0) {
      i++;
    }
    if (text.startsWith("#", i) && scanned > 0 && text.charAt(scanned - 1) != '\n') {
      gather(i + 1);
    }
    List<String> taken = List.copyOf(comments);
    comments.clear();
    return taken;
  }

  List<String> takeLastComments() {
    gather(text.length());
    return takeComments();
  }

  private void gather(int upTo) {
    while (scanned < upTo) {
      if (text.charAt(scanned) == '#') {
        int end = lineEnd(scanned);
        comments.add(Comments.text(text.substring(scanned, end)));
        scanned = end;
      } else {
        scanned++;
      }
    }
  }

  private int lineEnd(int index) {
    int end = text.indexOf('\n', index);
    return end < 0 ? text.length() : end;
  }

  private int index(int offset) {
    return Math.min(text.length(), offset + countBelow(pairs, offset));
  }

  private static int countBelow(int[] sorted, int value) {
    int found = Arrays.binarySearch(sorted, value);
    return found >= 0 ? found : -found - 1;
  }
}
