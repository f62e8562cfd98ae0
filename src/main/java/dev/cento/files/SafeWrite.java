package dev.cento.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file whole or not at all, by renaming a finished copy over it. */
public final class SafeWrite {
  private SafeWrite() {}

  /** Writes a file's bytes, and leaves the stream open. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes text as UTF-8. */
  public static void write(Path file, String text) {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Makes missing folders, follows a symbolic link and keeps the old file's permissions. */
  public static void write(Path file, Content content) {
    try {
      if (Files.isDirectory(file)) {
        throw new FileSystemException(file.toString(), null, "it is a folder");
      } else if (!Files.exists(file)) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
          Files.createDirectories(folder);
        }
        replace(file, content);
      } else if (!Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      } else if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else {
        // A rename would put a plain file in the place of a pipe or a device.
        try (OutputStream out = Files.newOutputStream(file)) {
          content.writeTo(out);
        }
      }
    } catch (IOException e) {
      throw FileErrors.cannot("write", file.toString(), e);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling(".cento-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        draft.toFile().deleteOnExit();
        var old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (old != null && Files.exists(file)) {
          Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        content.writeTo(Channels.newOutputStream(channel));
        // Without this, a power cut could leave the new name on an empty file.
        if (channel.isOpen()) {
          channel.force(true);
        }
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
