package dev.cento.learn.auto.proof;

/**
 * A requirement, with the evidence for it.
 *
 * @param strength the surprise, in nats, less what it costs to have tried so many requirements
 */
public record Support(Requirement requirement, double strength) {}
