package dev.cento.runtime;

/** How a language writes a number in digits. */
public final class NumberMarks {
  private final String thousands;
  private final String decimals;
  private final String negative;

  /** The digits in each group but the last. */
  private final int group;

  private final int lastGroup;

  /** The fewest digits before the decimal mark that are grouped at all. */
  private final int least;

  public NumberMarks(
      String thousands, String decimals, String negative, int group, int lastGroup, int least) {
    this.thousands = thousands;
    this.decimals = decimals;
    this.negative = negative;
    this.group = group;
    this.lastGroup = lastGroup;
    this.least = least;
  }

  /** A plain number with these marks. */
  public String marked(String number, boolean inGroups) {
    int point = number.indexOf('.');
    int end = point < 0 ? number.length() : point;
    int start = number.charAt(0) == '-' || number.charAt(0) == '+' ? 1 : 0;
    StringBuilder text = new StringBuilder(number.length() + 4).append(number, start, end);
    if (inGroups && end - start >= least) {
      for (int i = end - start - lastGroup; i > 0; i -= group) {
        text.insert(i, thousands);
      }
    }
    if (point >= 0) {
      text.append(decimals).append(number, point + 1, number.length());
    }
    if (start > 0) {
      text.insert(0, number.charAt(0) == '-' ? negative : "+");
    }
    return text.toString();
  }
}
