package com.acme;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FerriesTest {
  @Test
  void theGeneratedClassIsPartOfTheBuild() {
    assertEquals(
        "Ada calls at Oban and Mull, and takes 1 car. Book ahead.",
        new Ferries().apply(Map.of("ship", "Ada", "ports", List.of("Oban", "Mull"), "cars", 1)));
  }
}
