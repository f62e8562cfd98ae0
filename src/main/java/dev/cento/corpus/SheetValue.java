package dev.cento.corpus;

/** What a workbook's cell holds, where its displayed text does not say so plainly. */
record SheetValue(Kind kind, String text) {
  enum Kind {
    /** A plain number. */
    NUMBER,
    /** An ISO date, time or both. */
    MOMENT,
    /** Why the cell has no value. */
    FAULT
  }

  /** For a cell that shows an error such as {@code #N/A}. */
  static SheetValue error(String shown) {
    return new SheetValue(Kind.FAULT, "holds the spreadsheet error " + Cells.quote(shown));
  }

  /** A fault's message. */
  String under(String header) {
    return Cells.quote(header) + " " + text;
  }
}
