package dev.cento.runtime;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A generated class's entry point, which answers each line of JSON with a line of text. */
final class LineFilter {
  private LineFilter() {}

  /** Takes what writes a record's text, with a seed or null, and gives the exit status. */
  static int run(
      String name,
      String[] args,
      JsonRecords records,
      BiFunction<Map<String, ?>, @Nullable Long, String> generator)
      throws IOException {
    boolean seeded = args.length == 2 && args[0].equals("--seed") && args[1].matches("-?\\d{1,18}");
    if (args.length > 0 && !seeded) {
      System.err.println("usage: " + name + " [--seed N] < records.jsonl");
      return 2;
    }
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
        if (json.isBlank() || json.strip().startsWith("```")) {
          continue;
        }
        try {
          Map<String, ?> record = records.of(new JsonLine(json).whole());
          String text = generator.apply(record, seeded ? Long.valueOf(args[1]) : null);
          out.write(breaks.matcher(text).replaceAll(" "));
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
    return failed ? 1 : 0;
  }
}
