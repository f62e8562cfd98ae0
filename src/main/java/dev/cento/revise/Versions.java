package dev.cento.revise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One item as the common ancestor and each side have it, or lack it. */
record Versions<T>(@Nullable T base, @Nullable T ours, @Nullable T theirs) {
  /**
   * Lines up three lists. The items keep our order, or theirs if only they moved any, and an item
   * that one side added follows the item that it follows there.
   */
  static <T> List<Versions<T>> align(
      List<T> base, List<T> ours, List<T> theirs, BiFunction<List<T>, List<T>, Pairing<T>> pair) {
    Pairing<T> toOurs = pair.apply(base, ours);
    Pairing<T> toTheirs = pair.apply(base, theirs);
    List<Integer> oursAdded = added(toOurs, ours.size());
    List<Integer> theirsAdded = added(toTheirs, theirs.size());
    Pairing<T> twins =
        pair.apply(
            oursAdded.stream().map(ours::get).toList(),
            theirsAdded.stream().map(theirs::get).toList());

    List<int[]> places = new ArrayList<>();
    for (int i = 0; i < base.size(); i++) {
      places.add(new int[] {i, toOurs.newerPlace(i), toTheirs.newerPlace(i)});
    }
    for (int i = 0; i < oursAdded.size(); i++) {
      int twin = twins.newerPlace(i);
      places.add(new int[] {-1, oursAdded.get(i), twin < 0 ? -1 : theirsAdded.get(twin)});
    }
    for (int j = 0; j < theirsAdded.size(); j++) {
      if (twins.olderPlace(j) < 0) {
        places.add(new int[] {-1, -1, theirsAdded.get(j)});
      }
    }
    boolean followTheirs = !moved(places, 1) && moved(places, 2);
    return interleave(places, followTheirs ? 2 : 1, followTheirs ? 1 : 2).stream()
        .map(p -> new Versions<T>(at(base, p[0]), at(ours, p[1]), at(theirs, p[2])))
        .toList();
  }

  private static List<Integer> added(Pairing<?> pairing, int size) {
    return IntStream.range(0, size).filter(j -> pairing.olderPlace(j) < 0).boxed().toList();
  }

  private static boolean moved(List<int[]> places, int side) {
    int[] order =
        places.stream().filter(p -> p[0] >= 0 && p[side] >= 0).mapToInt(p -> p[side]).toArray();
    return IntStream.range(1, order.length).anyMatch(i -> order[i] < order[i - 1]);
  }

  private static List<int[]> interleave(List<int[]> places, int leading, int other) {
    Map<Integer, List<int[]>> following = new HashMap<>();
    int anchor = -1;
    for (int[] place : inOrder(places, other)) {
      if (place[leading] >= 0) {
        anchor = place[leading];
      } else {
        following.computeIfAbsent(anchor, k -> new ArrayList<>()).add(place);
      }
    }
    List<int[]> all = new ArrayList<>(following.getOrDefault(-1, List.of()));
    for (int[] place : inOrder(places, leading)) {
      all.add(place);
      all.addAll(following.getOrDefault(place[leading], List.of()));
    }
    return all;
  }

  private static List<int[]> inOrder(List<int[]> places, int side) {
    return places.stream()
        .filter(p -> p[side] >= 0)
        .sorted(Comparator.comparingInt(p -> p[side]))
        .toList();
  }

  private static <T> @Nullable T at(List<T> list, int place) {
    return place < 0 ? null : list.get(place);
  }
}
