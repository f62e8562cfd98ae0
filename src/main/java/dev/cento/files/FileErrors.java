package dev.cento.files;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts the operating system's complaints in the user's words. */
public final class FileErrors {
  private FileErrors() {}

  /** The error for a file that one cannot {@code "read"} or {@code "write"}. */
  public static InputException cannot(String verb, String file, IOException cause) {
    return new InputException(Position.of(file), "cannot " + verb + " this file: " + why(cause));
  }

  private static String why(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is not a folder";
    } else if (cause instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    return String.valueOf(cause.getMessage());
  }
}
