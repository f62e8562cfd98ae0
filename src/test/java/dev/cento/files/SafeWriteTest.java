package dev.cento.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cento.diagnostic.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeWriteTest {
  private static final String OLD = "schema plain \"Weeks of edits.\"\n";

  @TempDir Path folder;

  @Test
  void aWriteThatFailsPartWayLeavesTheOldBookAndNoDraft() throws IOException {
    Path book = Files.writeString(folder.resolve("a.cento"), OLD);
    assertThatThrownBy(
            () ->
                SafeWrite.write(
                    book,
                    out -> {
                      out.write("schema half".getBytes(UTF_8));
                      throw new IOException("No space left on device");
                    }))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a.cento: error: cannot write this file: No space left on device");
    assertThat(book).hasContent(OLD);
    assertThat(folder.toFile().list()).containsExactly("a.cento");
  }

  @Test
  void aProcessThatDiesPartWayLeavesTheOldBook() throws Exception {
    Path book = Files.writeString(folder.resolve("a.cento"), OLD);
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                DyingWriter.class.getName(),
                book.toString())
            .start();
    assertThat(writer.waitFor()).isEqualTo(DyingWriter.STATUS);
    assertThat(book).hasContent(OLD);
  }

  @Test
  void followsALinkAndKeepsPermissions() throws IOException {
    Path book = Files.writeString(folder.resolve("a.cento"), OLD);
    Files.setPosixFilePermissions(book, PosixFilePermissions.fromString("rw-rw----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.cento"), book);
    SafeWrite.write(link, "é");
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(book)).isEqualTo("é");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(book)))
        .isEqualTo("rw-rw----");
  }

  @Test
  void makesFoldersButDoesNotReplaceOne() {
    SafeWrite.write(folder.resolve("new/a.cento"), OLD);
    assertThat(folder.resolve("new/a.cento")).hasContent(OLD);
    assertThatThrownBy(() -> SafeWrite.write(folder.resolve("new"), OLD))
        .hasMessageContaining("it is a folder");
  }

  /** Halts in the middle of a write, with no chance to clean up. */
  static final class DyingWriter {
    static final int STATUS = 9;

    public static void main(String[] args) {
      SafeWrite.write(
          Path.of(args[0]),
          out -> {
            out.write("schema half".getBytes(UTF_8));
            Runtime.getRuntime().halt(STATUS);
          });
    }
  }
}
