package dev.cento.program;

import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording;
import java.util.List;

/** Applies one of format 1's formats, for the learner. */
public final class Formats {
  private Formats() {}

  public static String apply(Wording.Format format, String text, Setting.Numbers marks) {
    return Renderer.of(Language.UNDETERMINED, marks).print(List.of(format), text).orElse(text);
  }
}
