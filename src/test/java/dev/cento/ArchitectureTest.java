package dev.cento;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importUrl(Cento.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
    slices().matching("dev.cento.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest(name = "{0} is known only to {1}")
  @CsvSource({
    "picocli, cli",
    "org.antlr, syntax",
    "freemarker, emit",
    "org.apache.commons.math3, learn.fit",
    "org.apache.commons.csv, corpus",
    "org.apache.poi, corpus",
    "org.yaml, corpus syntax",
    "com.fasterxml, corpus syntax",
    "org.eclipse.lsp4j, lsp",
    "com.ibm.icu, language",
    "dev.cento.cli, cli",
  })
  void librariesAreConfined(String library, String packages) {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            Stream.of(packages.split(" ")).map(p -> "dev.cento." + p + "..").toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(PRODUCT);
  }

  @Test
  void thePublicApiShowsNoInternalType() {
    assertThat(
            PRODUCT.stream()
                .filter(type -> type.getPackageName().equals("dev.cento"))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaMember::getAllInvolvedRawTypes)
                .flatMap(types -> types.stream().map(JavaClass::getPackageName)))
        .isNotEmpty()
        .allMatch(name -> name.equals("dev.cento") || name.startsWith("java."));
  }
}
