package dev.cento.program;

import dev.cento.runtime.TextLayout;
import dev.cento.runtime.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies the values into a plan, and finishes the text. */
final class Finisher {
  private Finisher() {}

  static Result finish(Plan plan, Values values, Style style) {
    @Nullable Words[] pieces = new Words[plan.items().size()];
    List<String> copied = new ArrayList<>();
    for (int i = 0; i < pieces.length; i++) {
      Plan.Item item = plan.items().get(i);
      if (item.part() instanceof Part.Copy copy) {
        copied.add(values.text(copy));
      } else {
        String text = ((Part.Words) item.part()).text();
        pieces[i] = item.phrase() == null ? style.analysis().between(text) : values.words(text);
      }
    }
    int[] ends = new int[pieces.length];
    String text =
        new TextLayout(style.analysis().finishing(), pieces)
            .fill(copied.toArray(String[]::new), ends);
    List<Result.Piece> stretches = new ArrayList<>();
    for (int i = 0; i < ends.length; i++) {
      int start = i == 0 ? 0 : ends[i - 1];
      if (ends[i] > start) {
        stretches.add(new Result.Piece(text.substring(start, ends[i]), plan.items().get(i)));
      }
    }
    return new Result(text, Collections.unmodifiableList(stretches), plan);
  }

  static String withoutSpaces(String text) {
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
}
