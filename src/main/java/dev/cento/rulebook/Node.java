package dev.cento.rulebook;

/** Any piece of a rulebook that can have a position, or be the cause of a message. */
public interface Node {}
