package dev.cento.emit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random rulebooks of format 2: those of format 1, with every later form added. */
public final class RandomPages extends RandomBooks {
  private static final List<String> SETS =
      List.of("kids", "seats", "mood", "area", "price", "stock", "both", "nice", "day", "shade");

  private static final List<String> LOOPS =
      List.of(
          "",
          " by minute",
          " by minute descending first 2",
          " where team = hosts",
          " where team != hosts by who",
          " where has minute by pace descending",
          " by team first 3");

  private static final List<String> MEMBER_CONDITIONS =
      List.of(
          "who = previous who",
          "minute < next minute",
          "team = hosts",
          "minute = latest",
          "not has previous minute",
          "kids = yes");

  public RandomPages(long seed) {
    super(seed);
  }

  @Override
  public String book() {
    boolean lists = chance(1, 2);
    StringBuilder book = new StringBuilder(super.book().replace("format 1", "format 2"));
    if (chance(1, 2)) {
      book =
          new StringBuilder(
              book.toString().replaceAll("(?m)^(link|always use l|never use l).*\n", ""));
    } else if (book.indexOf("\nlink ") >= 0) {
      String slot = any("[ <" + any(SETS) + ">]", " <nice>", lists ? "[ <g0>]" : piece());
      book.append("link close \"%s%s.\" ends%s\n".formatted(words(), slot, tail()));
    }
    book.append("attribute stock: \"in\" | \"tea room\" or other")
        .append(need())
        .append("attribute day: date")
        .append(need())
        .append("attribute doors: time silent\n")
        .append("define ratio = nearest(seats / price, 0.1)\n")
        .append(
            "table kind gives shade, genus: m | f {\n  \"bar\": \"dark\", m\n  \"old inn\": \"old\", f\n}\n")
        .append("part title")
        .append(any("", " maximum 40 characters", " markup markdown"))
        .append('\n')
        .append("part page")
        .append(any("", " markup html", " maximum 200 characters markup html"))
        .append('\n');
    sets(book);
    for (int i = 0; i < 10; i++) {
      book.append(
          "schema t%d \"%s%s%s%s.\"%s%s%s%s\n"
              .formatted(
                  i,
                  any("", "", "{name}", "\\<p\\>"),
                  words(),
                  piece(),
                  chance(1, 2) ? words() + piece() : "",
                  any("", " continues", " continues", " continues", " opens continues"),
                  any("", "", "", " in title", " in page"),
                  any("", "", "", "", " starts paragraph", i > 3 ? " proposed" : ""),
                  tail()));
    }
    if (lists) {
      lists(book);
    }
    sometimes(book, 6, "always use t" + any("1", "2", "3") + " when seats = 3");
    return book.toString();
  }

  @Override
  public Map<String, Object> record() {
    Map<String, Object> record = super.record();
    maybe(record, "stock", 10, any("in", "Tea Room", "gone", "<i>"));
    maybe(record, "day", 8, any("2027-03-05", "2024-02-29", "1999-12-31T23:59"));
    maybe(record, "doors", 8, any("15:42", "09:00:07"));
    for (String list : List.of("goals", "cards")) {
      maybe(
          record,
          list,
          12,
          Stream.generate(this::member).limit(any(List.of(0, 1, 2, 3, 5))).toList());
    }
    return record;
  }

  private Map<String, Object> member() {
    Map<String, Object> member = new LinkedHashMap<>();
    maybe(member, "who", 18, any("Reed", "Reed", "émile", "Moss & Co", "Zed"));
    maybe(member, "minute", 17, any(List.<Object>of(3, "41", "41.0", 88, "9")));
    maybe(member, "team", 15, any("hosts", "visitors", "nobody"));
    return member;
  }

  private void sets(StringBuilder book) {
    book.append("fragment area {\n  \"in {area}\"")
        .append(tail())
        .append("\n  \"somewhere\" proposed\n  \"in {area}[ for {price}]\"")
        .append(tail())
        .append("\n}\nfragment price {\n  \"{price:money(EUR)}\"")
        .append(tail())
        .append("\n  \"{ratio} each\"")
        .append(tail())
        .append("\n}\nfragment stock {\n  \"{stock|here|there}\"")
        .append(tail())
        .append("\n  \"{stock}\"")
        .append(tail())
        .append("\n}\nfragment both {\n  \"<area> with <seats>\"")
        .append(tail())
        .append("\n  \"{seats:words} {sells|thing|things}\"")
        .append(tail())
        .append(
            "\n}\nfragment day {\n  \"on {day:date}[ at {doors:time}]\" when day > \"2000-01-01\"\n  \"in {day:date(MMMM)}\" weight 0.8")
        .append(
            "\n}\nfragment shade {\n  \"{shade} {genus|one|other}\"\n  \"{sells:or}\" weight 0.9")
        .append("\n}\nfragment nice rotates {\n  \"nice\"")
        .append(tail())
        .append("\n  \"old\" weight 0.9\n  \"fine\" weight 0.9\n  \"so <kids>\" weight 0.8\n")
        .append(chance(1, 8) ? "  \"good[ in {area}]\" weight 0.9\n}\n" : "}\n");
  }

  private String piece() {
    String series =
        "<"
            + Stream.generate(() -> any(SETS))
                .distinct()
                .limit(any(List.of(2, 3, 5)))
                .collect(Collectors.joining(", "))
            + ">";
    return any(
        series.replaceFirst(", (\\w+>)", any(" and $1", " or $1")),
        "<" + any(SETS) + ">[" + words() + "<" + any(SETS) + ">]",
        "[<"
            + any(SETS)
            + "> ]<nice> {"
            + any("area", "seats", "stock")
            + "}[, <"
            + any(SETS)
            + ">][ <nice>]");
  }

  private void lists(StringBuilder book) {
    book.append("attribute goals: list")
        .append(any("", "", " optional"))
        .append(" {\n  who: text")
        .append(any("", "", " subject"))
        .append("\n  minute: number")
        .append(need())
        .append("  team: hosts | visitors or other")
        .append(any("", " silent"))
        .append("\n}\nattribute cards: list {\n  booked: text from \"who\"\n}\n")
        .append("define pace = minute / 7\ndefine latest = max(minute of goals where has minute)\n")
        .append(
            "define home = count(goals where team = hosts)\ndefine spent = sum(minute of goals) + count(cards)\n")
        .append("schema score \"{home} of {spent}, last {latest}.\" continues")
        .append(any("", " says goals"))
        .append(tail())
        .append("\nschema booking \"{booked} was <nice>.\" continues for each cards by booked\n");
    for (int i = 0; i < 3; i++) {
      book.append(
              "fragment g%d for each goals%s%s {\n  \"%s\"\n  \"%s\" when %s weight %s\n}\n"
                  .formatted(
                      i,
                      any(LOOPS),
                      any("", "", " joined \"; \""),
                      memberWording(i),
                      memberWording(i + 1),
                      any(MEMBER_CONDITIONS),
                      any("0.8", "1.2")))
          .append(
              "schema e%d \"%s.\"%s%s%s for each goals%s%s\n"
                  .formatted(
                      i,
                      memberWording(i),
                      any(" continues", " opens continues"),
                      any("", "", " in page"),
                      any("", "", " says goals"),
                      any(LOOPS),
                      any("", " when " + any(MEMBER_CONDITIONS))))
          .append(
              "schema f%d \"%s%s.\"%s%s%s\n"
                  .formatted(
                      i,
                      words(),
                      any("<g" + i + ">", "<g0, g1 and area>", "{name}[ <g" + i + ">]"),
                      any(" continues", " opens continues"),
                      any("", "", " in page"),
                      tail()));
    }
    sometimes(book, 6, "always say " + any("goals", "cards"));
  }

  private String memberWording(int kind) {
    return kind % 3 == 2
        ? "minute {minute:ordinal}[ <area>]"
        : "{who} <nice>" + any("", "[ at {minute}]", " at {minute}[ for {team}]", " <kids>");
  }
}
