<#-- From a plan and the values to the text. -->
  /** A text before its values are copied in. It depends only on the record's shape. */
  private static final class Plan {
    final long[] shape;
<#if taboos || maximum gt 0>
    final boolean[] holds;
    final ${Mask} said;
</#if>
    final Chain chain;
    final ${Mask} unsaid;

    /** Words and copies, in reading order. */
    final List<Object> parts;
<#if taboos>

    /** The innermost phrase round each part. */
    final List<Book.Phrase> owners;
</#if>

    // Threads race to set these, which is harmless: a layout is immutable, and only saves time.
    private Layout layouts;
    private boolean used;

    static final class Draft {
      final List<Object> parts = new ArrayList<>(32);
<#if taboos>
      final List<Book.Phrase> owners = new ArrayList<>(32);
</#if>

      void add(Object part, Book.Phrase owner) {
        parts.add(part);
<#if taboos>
        owners.add(owner);
</#if>
      }
    }

    Plan(long[] shape, <#if taboos || maximum gt 0>boolean[] holds, ${Mask} said, </#if>Chain chain, ${Mask} unsaid, Draft draft) {
      this.shape = shape;
<#if taboos || maximum gt 0>
      this.holds = holds;
      this.said = said;
</#if>
      this.chain = chain;
      this.unsaid = unsaid;
      this.parts = draft.parts;
<#if taboos>
      this.owners = draft.owners;
</#if>
    }

    String text(Object[] values) {
      Layout latest = layouts;
      for (Layout layout = latest; layout != null; layout = layout.earlier) {
        String text = layout.fill(values);
        if (text != null) {
          return text;
        }
      }
      Finisher finisher = new Finisher(parts, values);
      if (used && (latest == null || latest.count < Layout.MOST)) {
        layouts = Layout.add(latest, finisher, parts, values);
      }
      used = true;
      return finisher.text;
    }
  }

  /**
   * A plan's finished words, with holes for the values that its shape does not fix. A plan has one
   * layout for each way in which values have changed its articles.
   */
  private static final class Layout {
    /** Enough for every choice of three articles. */
    static final int MOST = 8;

    /** Room for a typical value, so that the text's buffer seldom grows. */
    private static final int ROOM = 24;

    final Layout earlier;
    final int count;
    private final Hole[] holes;
    private final String end;
    private final int capacity;

    private Layout(Layout earlier, List<Hole> holes, String end) {
      this.earlier = earlier;
      this.count = earlier == null ? 1 : earlier.count + 1;
      this.holes = holes.toArray(new Hole[0]);
      this.end = end;
      capacity = end.length() + holes.stream().mapToInt(hole -> hole.lead.length() + ROOM).sum();
    }

    /** Adds this text's layout, unless one of its values took the place of a word or a stop. */
    static Layout add(Layout earlier, Finisher finished, List<Object> parts, Object[] values) {
      List<Hole> holes = new ArrayList<>();
      int done = 0;
      for (int i = 0; i < parts.size(); i++) {
        Copy copy = parts.get(i) instanceof Copy ? (Copy) parts.get(i) : null;
        if (copy != null && !isFixed(copy.slot, values[copy.slot])) {
          Span span = finished.spans[i];
          String lead = finished.text.substring(done, span.start);
          String value = copy.print(values[copy.slot]);
          Hole hole = new Hole(lead, copy, span, wordAfter(parts, i), value);
          if (!hole.fits(value)) {
            return earlier;
          }
          holes.add(hole);
          done = span.end;
        }
      }
      return new Layout(earlier, holes, finished.text.substring(done));
    }

    /** Null if one of these values needs the words round it changed. */
    String fill(Object[] values) {
      StringBuilder text = new StringBuilder(capacity);
      for (Hole hole : holes) {
        String value = hole.copy.print(values[hole.copy.slot]);
        if (!hole.fits(value)) {
          return null;
        }
        text.append(hole.lead).append(cased(value, hole.capital));
      }
      return text.append(end).toString();
    }

    private static boolean isFixed(int slot, Object value) {
      return slot < Book.FACTS
          && value instanceof String
          && BOOK.facts[slot].bits.containsKey(value);
    }

    private static String wordAfter(List<Object> parts, int place) {
      for (int i = place + 1; i < parts.size() && parts.get(i) instanceof Words; i++) {
        if (!((Words) parts.get(i)).core.isEmpty()) {
          return ((Words) parts.get(i)).firstWord;
        }
      }
      return "";
    }
  }

  private static final class Hole {
    final String lead;
    final Copy copy;
    final boolean capital;
    private final String wordBefore;
    private final String wordAfter;
    private final Ending[] endings;

    /** Whether each ending's pattern matched the value that the layout was made with. */
    private final boolean[] matched;

    Hole(String lead, Copy copy, Span span, String wordAfter, String value) {
      this.lead = lead;
      this.copy = copy;
      this.capital = span.capital;
      this.wordBefore = span.before == null ? "" : span.before.lastWord;
      this.wordAfter = wordAfter;
      endings = span.before == null ? new Ending[0] : span.before.endings.toArray(new Ending[0]);
      matched = new boolean[endings.length];
      for (int i = 0; i < endings.length; i++) {
        matched[i] = endings[i].start.begins(value);
      }
    }

    boolean fits(String value) {
      for (int i = 0; i < endings.length; i++) {
        if (endings[i].start.begins(value) != matched[i]) {
          return false;
        }
      }
      return !endsWithStop(value)
          && !startsWithWord(value, wordBefore)
          && !endsWithWord(value, wordAfter);
    }
  }

  /** The rulebook's words, with what finishing needs to know about their two ends. */
  private static final class Words {
    static final Pattern CLOSES = Pattern.compile(${closes});
    static final Pattern FIRST_WORD = Pattern.compile(${firstWord});
    static final Pattern LAST_WORD = Pattern.compile(${lastWord});
    static final Pattern SENTENCE_END =
        Pattern.compile(
            ${sentenceEnd});
    static final Words JOINER = new Words(${sentenceBetween}, true);

    final String core;
    final boolean spaceBefore;
    final boolean spaceAfter;
    final boolean closes;
    final boolean stop;
    final String firstWord;
    final String lastWord;
    final List<Ending> endings = new ArrayList<>(0);

    Words(String text, boolean joiner) {
      core = withoutSpaces(text);
      spaceBefore = text.startsWith(" ");
      spaceAfter = text.endsWith(" ");
      closes = CLOSES.matcher(core).find();
      stop = joiner || SENTENCE_END.matcher(core).find();
      firstWord = joiner ? "" : word(FIRST_WORD);
      lastWord = joiner ? "" : word(LAST_WORD);
    }

    private String word(Pattern pattern) {
      Matcher found = pattern.matcher(core);
      String word = found.find() ? found.group() : "";
      String lower = word.toLowerCase(Locale.ROOT);
      return lower.length() == word.length() ? lower : "";
    }
  }

  /** An article or elision: the end of some words, which changes before certain pieces. */
  private static final class Ending {
    final int length;
    final boolean spaceBefore;
    final String replacement;
    final boolean spaceAfter;
    final Start start;

    Ending(String end, String replacement, Start start) {
      this.length = withoutSpaces(end).length();
      this.spaceBefore = end.endsWith(" ");
      this.replacement = withoutSpaces(replacement);
      this.spaceAfter = replacement.endsWith(" ");
      this.start = start;
    }
  }

  /** A pattern for the start of a piece, which the first two characters mostly settle. */
  private static final class Start {
    private static final int LATIN = 256;
    private static final byte UNKNOWN = 0;
    private static final byte YES = 1;
    private static final byte NO = 2;
    private static final byte UNSETTLED = 3;

    private final Pattern pattern;

    /** By pair of characters. Threads race to fill it, but all write the same answers. */
    private final byte[] answers = new byte[LATIN * LATIN];

    Start(String pattern) {
      this.pattern = Pattern.compile(pattern);
    }

    boolean begins(String piece) {
      if (piece.length() >= 2 && piece.charAt(0) < LATIN && piece.charAt(1) < LATIN) {
        int pair = piece.charAt(0) * LATIN + piece.charAt(1);
        byte answer = answers[pair];
        if (answer == UNKNOWN) {
          Matcher matcher = pattern.matcher(piece.substring(0, 2));
          boolean found = matcher.lookingAt();
          answer = matcher.hitEnd() ? UNSETTLED : found ? YES : NO;
          answers[pair] = answer;
        }
        if (answer != UNSETTLED) {
          return answer == YES;
        }
      }
      return pattern.matcher(piece).lookingAt();
    }
  }

  /** Where a part stands in the finished text. */
  private static final class Span {
    Words before;
    boolean capital;
    int start;
    int end;
  }

  /**
   * Copies the values into a plan, and tidies the places where two pieces meet. The latest piece is
   * held back, since the next one can still change its end.
   */
  private static final class Finisher {
    final String text;

    /** Null for a part of which nothing is left. */
    final Span[] spans;

    private final StringBuilder done = new StringBuilder(160);
    private String last = "";
    private Span lastSpan;

    /** Null where the last piece is a value. */
    private Words lastWords;

    /** Whether a space follows the last piece. */
    private boolean gap;

    /** Whether the last piece begins a sentence. */
    private boolean capital = true;

    /** Whether the last piece goes on with a word that an earlier one began. */
    private boolean glued;

    /** Whether the last piece ends a sentence. */
    private boolean stop;

    Finisher(List<Object> parts, Object[] values) {
      spans = new Span[parts.size()];
      for (int i = 0; i < spans.length; i++) {
        Object part = parts.get(i);
        if (part instanceof Words) {
          words(i, (Words) part);
        } else {
          value(i, ((Copy) part).print(values[((Copy) part).slot]));
        }
      }
      commit();
      text = done.toString();
    }

    private void words(int place, Words words) {
      String core = words.core;
      gap = (gap && !words.closes) || words.spaceBefore;
      if (gap && lastWords == null && endsWithWord(last, words.firstWord)) {
        core = cut(core, words.firstWord.length());
      }
      if (!gap && isFullStop(core) && endsWithStop(last) && !last.endsWith("\n")) {
        core = cut(core, 1);
        stop = true;
      }
      if (core.isEmpty()) {
        stop |= words.stop;
      } else {
        elide(core);
        hold(place, core, words);
        stop = words.stop;
      }
      gap |= words.spaceAfter;
    }

    private void value(int place, String value) {
      if (gap
          && lastWords != null
          && value.length() > 1
          && startsWithWord(value, lastWords.lastWord)
          && isWhole(lastWords.lastWord.length())) {
        last = withoutSpaces(last.substring(0, last.length() - lastWords.lastWord.length()));
        stop = Words.SENTENCE_END.matcher(last).find();
      } else {
        elide(value);
      }
      hold(place, value, null);
      stop = false;
    }

    /** Drops the start of some words, and the space before them unless one follows. */
    private String cut(String core, int length) {
      gap = core.startsWith(" ", length);
      return withoutSpaces(core.substring(length));
    }

    private void elide(String next) {
      for (int i = 0; lastWords != null && i < lastWords.endings.size(); i++) {
        Ending ending = lastWords.endings.get(i);
        if (ending.spaceBefore == gap && isWhole(ending.length) && ending.start.begins(next)) {
          last = last.substring(0, last.length() - ending.length).concat(ending.replacement);
          gap = ending.spaceAfter;
          return;
        }
      }
    }

    private void hold(int place, String core, Words words) {
      if (!last.isEmpty()) {
        commit();
        capital = stop && (gap || last.endsWith("\n"));
        glued = !gap && (lastWords == null || !lastWords.lastWord.isEmpty());
        if (gap) {
          done.append(' ');
        }
      }
      lastSpan = new Span();
      lastSpan.before = lastWords;
      lastSpan.capital = capital;
      spans[place] = lastSpan;
      last = core;
      lastWords = words;
      gap = false;
    }

    private void commit() {
      if (lastSpan != null) {
        lastSpan.start = done.length();
        lastSpan.end = done.append(cased(last, capital)).length();
      }
    }

    /** Whether this many characters at the end of the last piece are words of their own. */
    private boolean isWhole(int length) {
      return last.length() > length || (last.length() == length && !glued);
    }

    private static boolean isFullStop(String core) {
      return (core.startsWith(".") && !core.startsWith("..")) || core.startsWith("\u3002");
    }
  }

  private static String cased(String piece, boolean beginsSentence) {
<#switch letters>
<#on "SENTENCE">
    if (!beginsSentence || (piece.charAt(0) >= 'A' && piece.charAt(0) <= 'Z')) {
      return piece;
    }
    int space = piece.indexOf(' ');
    String word = space < 0 ? piece : piece.substring(0, space);
    return word.equals(word.toLowerCase(Locale.ROOT)) ? capital(piece) : piece;
<#on "LOWER">
    return piece.toLowerCase(Locale.ROOT);
<#on "UPPER">
    return piece.toUpperCase(Locale.ROOT);
<#default>
    return piece;
</#switch>
  }

  private static boolean endsWithStop(String text) {
    char end = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
    return end == '.' || end == '!' || end == '?' || end == '\u3002' || end == '\n';
  }

  private static boolean startsWithWord(String value, String word) {
    int end = word.length();
    return end > 0
        && (value.length() == end || (value.length() > end && value.charAt(end) == ' '))
        && isWord(value, 0, word);
  }

  private static boolean endsWithWord(String value, String word) {
    int start = value.length() - word.length();
    return !word.isEmpty()
        && (start == 0 || (start > 0 && value.charAt(start - 1) == ' '))
        && isWord(value, start, word);
  }

  private static boolean isWord(String value, int start, String word) {
    return value.regionMatches(true, start, word, 0, word.length())
        && value.substring(start, start + word.length()).toLowerCase(Locale.ROOT).equals(word);
  }

  private static String withoutSpaces(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && text.charAt(start) == ' ') {
      start++;
    }
    while (start < end && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(start, end);
  }
