<#-- The entry point of --main. -->
  /**
   * Reads records as JSON Lines from standard input, and prints a line for each. A record with no
   * text gives an empty line and a reason, and the exit status is then 1.
   *
   * @param args nothing, or {@code --seed N}
   * @throws IOException if the output cannot be written
   */
  public static void main(String[] args) throws IOException {
    ${class} generator = new ${class}();
    int status =
        LineFilter.run(
            ${name},
            args,
            new JsonRecords(BOOK, List.of(${numbers?join(", ")}), List.of(${answers?join(", ")})),
            (record, seed) ->
                (seed == null ? generator.generate(record) : generator.generate(record, seed)).text());
    if (status != 0) {
      System.exit(status);
    }
  }
