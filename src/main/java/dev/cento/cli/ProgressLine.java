package dev.cento.cli;

import dev.cento.learn.Learner;
import java.io.PrintWriter;

/** One line that is redrawn on a terminal, and wiped at the end. A log or a pipe gets nothing. */
final class ProgressLine implements Learner.Progress, AutoCloseable {
  private static final int BAR = 20;

  private final PrintWriter err;
  private final boolean onTerminal;
  private int width;

  ProgressLine(PrintWriter err) {
    this.err = err;
    // Java can tell only whether stdin and stdout are a terminal; the launcher knows about stderr.
    onTerminal = Boolean.getBoolean("cento.terminal");
  }

  @Override
  public synchronized void stage(String stage, int done, int total) {
    int filled = Math.min(BAR, (int) ((long) BAR * done / Math.max(1, total)));
    draw("[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + stage);
  }

  @Override
  public synchronized void close() {
    draw("");
  }

  private void draw(String line) {
    if (onTerminal) {
      err.print("\r" + " ".repeat(width) + "\r" + line);
      err.flush();
      width = line.length();
    }
  }
}
