package com.acme;

import java.util.List;
import java.util.Map;

/** Uses the class that the build compiles from ferries.cento. */
public final class Timetable {
  private Timetable() {}

  public static void main(String[] args) {
    System.out.println(
        new Ferries().apply(Map.of("ship", "Ada", "ports", List.of("Oban", "Mull"))));
  }
}
