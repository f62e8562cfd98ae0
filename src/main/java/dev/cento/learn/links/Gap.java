package dev.cento.learn.links;

import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The place of one word group in a record's sequence of attributes.
 *
 * @param before the role before it
 * @param member the group member from which the record is seen, or 0
 * @param window the three attributes on each side, and those that the sequence leaves out
 */
record Gap(Joint joint, String before, Example record, int member, Set<RecordFeature.View> window) {
  /** The paper's pseudo-attribute at each end of a text. */
  static final String EDGE = "";

  /** Stands for whichever role ends a member of the group, since the same words follow them all. */
  static final String MEMBER = "*";

  /** Half of the paper's window of six. */
  private static final int SIDE = 3;

  /**
   * The two roles that a word group stands between. Gaps with one joint share their word groups.
   */
  record Joint(String before, String after) {}

  /** The gaps of a sequence, which are one more than its attributes. */
  static List<Gap> in(List<String> sequence, Example record, Roles roles) {
    List<String> unsaid = new ArrayList<>(new TreeSet<>(record.data().keySet()));
    unsaid.removeAll(sequence);
    List<Gap> gaps = new ArrayList<>();
    for (int at = 0; at <= sequence.size(); at++) {
      String before = at == 0 ? EDGE : sequence.get(at - 1);
      String after = at == sequence.size() ? EDGE : sequence.get(at);
      int from = roles.member(before);
      int to = roles.member(after);
      int member = to > 0 ? to : from;
      List<String> near =
          new ArrayList<>(
              sequence.subList(Math.max(0, at - SIDE), Math.min(sequence.size(), at + SIDE)));
      near.addAll(unsaid);
      Set<RecordFeature.View> window = new LinkedHashSet<>();
      for (String attribute : near) {
        int own = roles.member(attribute);
        if (own == 0 || member > 0) {
          window.add(
              new RecordFeature.View(
                  roles.role(attribute), own == 0 ? 0 : Integer.signum(own - member)));
        }
      }
      Joint joint =
          new Joint(from > 0 && from != to ? MEMBER : roles.role(before), roles.role(after));
      gaps.add(new Gap(joint, roles.role(before), record, member, window));
    }
    return gaps;
  }
}
