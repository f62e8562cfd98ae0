package dev.cento.maven;

import dev.cento.Problem;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;

/** Checks and tests each rulebook, and compiles it to a Java class. */
@Mojo(name = "compile", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class CompileMojo extends AbstractMojo {
  /** Where the rulebooks are. A folder in it names a package. */
  @Parameter(defaultValue = "${project.basedir}/src/main/cento")
  private File sourceDirectory;

  /** Where the classes' sources go. */
  @Parameter(defaultValue = "${project.build.directory}/generated-sources/cento")
  private File outputDirectory;

  /** The package for rulebooks that are in no folder. */
  @Parameter(defaultValue = "${project.groupId}")
  private String packageName;

  /** Whether to leave the rulebooks alone. Classes from an earlier build are still compiled. */
  @Parameter(property = "cento.skip", defaultValue = "false")
  private boolean skip;

  /** Tells an IDE of the files that a build writes. */
  @Inject private BuildContext context;

  @Parameter(defaultValue = "${project}", readonly = true)
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true)
  private MojoExecution execution;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    project.addCompileSourceRoot(outputDirectory.getPath());
    if (skip) {
      getLog().info("The rulebooks are skipped");
      return;
    }
    File ledger =
        new File(project.getBuild().getDirectory(), "cento/" + execution.getExecutionId() + ".txt");
    String settings = execution.getVersion() + " " + packageName + " " + outputDirectory;
    List<Problem> problems;
    try {
      problems =
          new Build(
                  sourceDirectory.toPath(),
                  outputDirectory.toPath(),
                  packageName,
                  getLog()::info,
                  getLog()::warn)
              .run(new Ledger(ledger.toPath(), settings));
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot compile the rulebooks in " + sourceDirectory, e);
    }
    context.refresh(outputDirectory);
    if (!problems.isEmpty()) {
      throw new MojoFailureException(
          problems.stream()
              .map(Problem::toString)
              .collect(Collectors.joining("\n", "Mistakes in the rulebooks:\n", "\n")));
    }
  }
}
