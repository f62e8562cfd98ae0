package dev.cento.cli;

import dev.cento.emit.FreeMarkerTarget;
import dev.cento.emit.JavaClasses;
import dev.cento.emit.JavaTarget;
import dev.cento.files.SafeWrite;
import dev.cento.program.Lowering;
import dev.cento.program.Program;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cento compile}. */
@Command(name = "compile", description = "Write a Java class or a FreeMarker template.")
final class CompileCommand extends Subcommand {
  @Mixin private BookArgument bookFile;

  @Option(
      names = "--target",
      required = true,
      paramLabel = "TARGET",
      description = "java or freemarker.")
  private Target target;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "PATH",
      description = "The source folder for a class, or the file for a template or jar.")
  private Path output;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "The class with its package, such as com.acme.Listings.")
  private @Nullable String className;

  @Option(names = "--main", description = "Add an entry point that reads JSON Lines from stdin.")
  private boolean main;

  @Option(names = "--jar", description = "Write a runnable jar in place of the source.")
  private boolean jar;

  private enum Target {
    JAVA,
    FREEMARKER
  }

  @Override
  public Integer call() {
    if (target == Target.FREEMARKER && (className != null || main || jar)) {
      throw misuse("--class, --main and --jar go with --target java");
    }
    Path written = target == Target.JAVA ? writeClass() : writeTemplate();
    err().println("Wrote " + written + ".");
    return Status.OK;
  }

  private Path writeTemplate() {
    if (Books.isBook(output.toString())) {
      throw misuse("`" + output + "` names a rulebook; a template's name ends in .ftl");
    }
    SafeWrite.write(output, FreeMarkerTarget.source(program()));
    return output;
  }

  private Path writeClass() {
    if (className == null) {
      throw misuse("--target java needs --class, such as --class com.acme.Listings");
    }
    if (output.toString().endsWith(".java") || (!jar && output.toString().endsWith(".jar"))) {
      throw misuse(
          "-o names the source folder, such as src/main/java; with --jar it can name a jar");
    }
    Optional<String> fault = JavaTarget.fault(className);
    if (fault.isPresent()) {
      throw misuse(fault.get());
    }
    JavaTarget java = JavaTarget.of(program(), className, main || jar);
    if (!jar) {
      Path file = output.resolve(java.path());
      SafeWrite.write(file, java.source());
      return file;
    }
    String simpleName = className.substring(className.lastIndexOf('.') + 1);
    Path file = output.toString().endsWith(".jar") ? output : output.resolve(simpleName + ".jar");
    SafeWrite.write(file, new JavaClasses(java)::writeJar);
    return file;
  }

  private Program program() {
    return Lowering.lower(bookFile.load());
  }
}
