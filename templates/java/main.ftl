<#-- The entry point of --main. -->
  /**
   * Reads records as JSON Lines from standard input, and prints a line for each. A record with no
   * text gives an empty line and a reason, and the exit status is then 1.
   *
   * @param args nothing, or {@code --seed N}
   * @throws IOException if the output cannot be written
   */
  public static void main(String[] args) throws IOException {
    boolean seeded = args.length == 2 && args[0].equals("--seed") && args[1].matches("-?\\d{1,18}");
    if (args.length > 0 && !seeded) {
      System.err.println("usage: ${class} [--seed N] < records.jsonl");
      System.exit(2);
    }
    ${class} generator = new ${class}();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8.newDecoder()));
    Writer out = new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
    Writer err = new OutputStreamWriter(System.err, StandardCharsets.UTF_8);
    Pattern breaks = Pattern.compile("[\\v\\x1C-\\x1E]+");
    boolean failed = false;
    long number = 0;
    try {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        number++;
        String json = line.startsWith("\ufeff") ? line.substring(1) : line;
        if (json.isBlank()) {
          continue;
        }
        try {
          Map<String, ?> record = new JsonLine(json).record();
          Result result =
              seeded
                  ? generator.generate(record, Long.parseLong(args[1]))
                  : generator.generate(record);
          out.write(breaks.matcher(result.text()).replaceAll(" "));
        } catch (IllegalArgumentException e) {
          err.write("line " + number + ": " + e.getMessage() + "\n");
          failed = true;
        }
        out.write('\n');
        if (!in.ready()) {
          out.flush();
        }
      }
    } catch (CharacterCodingException e) {
      err.write("the input is not UTF-8\n");
      failed = true;
    }
    out.flush();
    err.flush();
    if (failed) {
      System.exit(1);
    }
  }

  /** Parses one line of JSON. Numbers stay as typed. */
  private static final class JsonLine {
    private static final int DEEPEST = 100;
    private static final Pattern BARE =
        Pattern.compile("true|false|null|-?\\d+(\\.\\d+)?([eE][+-]?\\d{1,3})?");

    private final String line;
    private int at;

    JsonLine(String line) {
      this.line = line;
    }

    /** The attributes, which stand at the top or under "data". */
    Map<String, ?> record() {
      Map<String, Object> record = object(0);
      if (!line.substring(at).isBlank()) {
        throw malformed();
      }
      Object data = record.get("data");
      if (data instanceof Map) {
        record.clear();
        ((Map<?, ?>) data).forEach((key, value) -> record.put(key.toString(), value));
      }
      return record;
    }

    private Map<String, Object> object(int depth) {
      Map<String, Object> object = new HashMap<>();
      expect('{');
      for (boolean first = true; !takes('}'); first = false) {
        if (!first) {
          expect(',');
        }
        String key = string();
        expect(':');
        object.put(key, value(depth + 1));
      }
      return object;
    }

    private Object value(int depth) {
      if (depth > DEEPEST) {
        throw malformed();
      } else if (sees('{')) {
        return object(depth);
      } else if (sees('"')) {
        return string();
      } else if (takes('[')) {
        List<Object> items = new ArrayList<>();
        while (!takes(']')) {
          if (!items.isEmpty()) {
            expect(',');
          }
          items.add(value(depth + 1));
        }
        return items;
      }
      Matcher bare = BARE.matcher(line).region(at, line.length());
      if (!bare.lookingAt()) {
        throw malformed();
      }
      at = bare.end();
      if (bare.group(2) != null) {
        return new BigDecimal(bare.group());
      }
      return bare.group().equals("null") ? null : bare.group();
    }

    private String string() {
      StringBuilder text = new StringBuilder();
      expect('"');
      for (char c = next(); c != '"'; c = next()) {
        text.append(c == '\\' ? escaped(next()) : c);
      }
      return text.toString();
    }

    private char escaped(char letter) {
      int simple = "\"\\/bfnrt".indexOf(letter);
      if (simple >= 0) {
        return "\"\\/\b\f\n\r\t".charAt(simple);
      }
      String hex = "" + next() + next() + next() + next();
      if (letter != 'u' || !hex.matches("\\p{XDigit}+")) {
        throw malformed();
      }
      return (char) Integer.parseInt(hex, 16);
    }

    private char next() {
      if (at == line.length()) {
        throw malformed();
      }
      return line.charAt(at++);
    }

    private boolean sees(char wanted) {
      while (at < line.length() && line.charAt(at) <= ' ') {
        at++;
      }
      return at < line.length() && line.charAt(at) == wanted;
    }

    private boolean takes(char wanted) {
      return sees(wanted) && next() == wanted;
    }

    private void expect(char wanted) {
      if (!takes(wanted)) {
        throw malformed();
      }
    }

    private IllegalArgumentException malformed() {
      return new IllegalArgumentException(
          "expected one JSON object on each line; this stops being one at column " + (at + 1));
    }
  }
