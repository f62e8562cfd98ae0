package dev.cento.emit;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A generated class, compiled in memory by the JDK's compiler. */
public final class JavaClasses {
  /** What a generated class promises to compile under. */
  private static final List<String> OPTIONS =
      List.of("--release", "11", "-Xlint:all,-options", "-Werror", "-proc:none");

  /** A fixed time for a jar's entries, so that the same rulebook gives the same bytes. */
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final String className;
  private final Map<String, ByteArrayOutputStream> files = new TreeMap<>();

  /**
   * Compiles the class.
   *
   * @throws InputException if this Java has no compiler
   */
  public JavaClasses(JavaTarget target) {
    className = target.className();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new InputException(
          Position.of(System.getProperty("java.home")),
          "this Java has no compiler; run Cento on a JDK");
    }
    JavaFileObject source =
        new SimpleJavaFileObject(
            uri(className, JavaFileObject.Kind.SOURCE), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return target.source();
          }
        };
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager standard = compiler.getStandardFileManager(null, null, null)) {
      standard.setLocation(StandardLocation.CLASS_PATH, List.of());
      if (!compiler
          .getTask(messages, new InMemory(standard), null, OPTIONS, null, List.of(source))
          .call()) {
        throw new IllegalStateException("the generated class does not compile:\n" + messages);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads the class, apart from everything but the JDK. */
  public Class<?> load() throws ClassNotFoundException {
    return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        ByteArrayOutputStream file = files.get(name);
        if (file == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, file.toByteArray(), 0, file.size());
      }
    }.loadClass(className);
  }

  /** Writes a jar that runs the class's entry point, and leaves the stream open. */
  public void writeJar(OutputStream out) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Main-Class", className);
    ZipOutputStream jar = new ZipOutputStream(out);
    jar.putNextEntry(entry(JarFile.MANIFEST_NAME));
    manifest.write(jar);
    for (Map.Entry<String, ByteArrayOutputStream> file : files.entrySet()) {
      jar.putNextEntry(entry(file.getKey().replace('.', '/') + ".class"));
      file.getValue().writeTo(jar);
    }
    jar.finish();
  }

  private static ZipEntry entry(String name) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(ENTRY_TIME);
    return entry;
  }

  private static URI uri(String name, JavaFileObject.Kind kind) {
    return URI.create("memory:///" + name.replace('.', '/') + kind.extension);
  }

  private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
    InMemory(JavaFileManager standard) {
      super(standard);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(uri(name, kind), kind) {
        @Override
        public OutputStream openOutputStream() {
          return files.computeIfAbsent(name, unseen -> new ByteArrayOutputStream());
        }
      };
    }
  }
}
