package dev.cento.runtime;

/** The settings by which a text is finished. */
public final class Finishing {
  /** Which letters change: sentence, kept, lower or upper. */
  final String casing;

  final LetterCase letters;

  /** A regular expression, found at the end of words that end a sentence. */
  final String sentenceEnd;

  /** It is html, markdown or empty. */
  final String markup;

  private final transient boolean bySentence;

  public Finishing(String casing, LetterCase letters, String sentenceEnd, String markup) {
    this.casing = casing;
    this.letters = letters;
    this.sentenceEnd = sentenceEnd;
    this.markup = markup;
    bySentence = casing.equals("sentence");
  }

  String cased(String piece, boolean beginsSentence) {
    if (Uses.RECASING) {
      if (casing.equals("lower") || casing.equals("upper")) {
        return casing.equals("lower") ? letters.inLower(piece) : letters.inUpper(piece);
      }
    }
    return beginsSentence && bySentence ? letters.withCapital(piece) : piece;
  }
}
