package dev.cento.learn.auto.chain;

public final class Knobs {
  public static double of(String name, double value) {
    return Double.parseDouble(System.getProperty(name, "" + value));
  }
}
